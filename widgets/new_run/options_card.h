#pragma once

#include <QFrame>

#include "widgets/new_run/run_form.h"
#include "widgets/session/listings.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace ty::ui {

class DatasetTicks;
class DevicePicker;
class MachinePicker;
class MoreOptions;

/// The card beside a new run's settings: its dataset, devices, name and seed, and what it will need.
class OptionsCard : public QFrame {
  Q_OBJECT
 public:
  explicit OptionsCard(const Session& session);

  /// Chooses the dataset with that key, or else the first, and if that is another than before, ticks a device of its
  /// machine.
  void show_datasets(std::vector<Listing<api::DatasetList>> lists, const QString& wanted);
  /// Keeps the choice and the ticks, unless the chosen dataset has gone.
  void update_datasets(std::vector<Listing<api::DatasetList>> lists);
  /// Returns null if there are none.
  const api::Dataset* dataset() const;
  QString dataset_key() const;
  /// The other datasets that are ticked, which are all of the same machine.
  std::vector<api::Dataset> more_datasets() const;
  /// The machine whose devices are ticked.
  const Session& machine() const;
  /// They have no sweep, and no devices while a field is wrong.
  RunForm::Options options() const;
  bool sweeping() const;
  DevicePicker* devices() const;
  MoreOptions* more() const { return more_; }

  /// Takes the devices, the memory cap and the seed of a clone or a file.
  void fill(const Session& session, const api::RunSpec& spec);
  /// Clears what served only the runs that were just created.
  void clear_after_start(bool batch);
  /// The line is hidden for a model that is no net.
  void show_net(bool has_net, const QString& summary);
  void show_needs(const QString& needs);
  void allow_other_machines(bool allowed);

 signals:
  void dataset_chosen();
  void machine_changed();
  /// Something has changed that the plan depends on.
  void edited();
  void batch_changed();
  void sweep_toggled(bool sweeping);
  void net_requested();
  void other_machines_requested();

 private:
  /// Returns whether the dataset with that key is among them.
  bool list_datasets(std::vector<Listing<api::DatasetList>> lists, const QString& key);
  void choose_dataset();

  const Machines* machines_;
  std::vector<Listing<api::DatasetList>> lists_;
  /// For each choice of the box, its key and its record in the lists.
  std::vector<std::pair<QString, const api::Dataset*>> choices_;
  QString chosen_key_;
  QComboBox* dataset_;
  DatasetTicks* more_datasets_;
  MachinePicker* devices_;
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
