#pragma once

#include <QFrame>

#include "widgets/new_run/run_form.h"
#include "widgets/session/session.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace ty::ui {

class DatasetTicks;
class DevicePicker;
class MoreOptions;

/// The card beside a new run's settings: its dataset, devices, name and seed, and what it will need.
class OptionsCard : public QFrame {
  Q_OBJECT
 public:
  explicit OptionsCard(const Session& session);

  /// Chooses `wanted`, or with no name the dataset that was chosen last, or else the first.
  void show_datasets(api::DatasetList list, const QString& wanted);
  /// Returns null if there are none.
  const api::Dataset* dataset() const;
  /// They have no sweep, and no devices while a field is wrong.
  RunForm::Options options() const;
  bool sweeping() const;
  DevicePicker* devices() const { return devices_; }
  MoreOptions* more() const { return more_; }

  /// Takes the devices, the memory cap and the seed of a clone or a file.
  void fill(const api::RunSpec& spec);
  /// Clears what served only the runs that were just created.
  void clear_after_start(bool batch);
  /// The line is hidden for a model that is no net.
  void show_net(bool has_net, const QString& summary);
  void show_needs(const QString& needs);
  void allow_other_machines(bool allowed);

 signals:
  void dataset_chosen();
  /// Something has changed that the plan depends on.
  void edited();
  void batch_changed();
  void sweep_toggled(bool sweeping);
  void net_requested();
  void other_machines_requested();

 private:
  void choose_dataset();

  api::DatasetList list_;
  QComboBox* dataset_;
  DatasetTicks* more_datasets_;
  DevicePicker* devices_;
  MoreOptions* more_;
  QPushButton* elsewhere_;
  QLineEdit* name_;
  QLineEdit* seed_;
  QCheckBox* sweeps_;
  QLabel* net_summary_;
  QWidget* net_box_;
  QLabel* needs_;
  QWidget* rule_;
};

}  // namespace ty::ui
