#pragma once

#include <QFrame>

#include "widgets/common/job.h"
#include "widgets/forms/setting_values.h"
#include "widgets/session/session.h"

class QLabel;

namespace ty::ui {

class ColumnPicker;

/// What a new run would take from its data: the column to predict, those that are left out, and the split.
class DataCard : public QFrame {
  Q_OBJECT
 public:
  DataCard();

  /// It offers the columns if the model predicts one of them.
  void show_dataset(const api::Dataset& dataset, const api::ModelInfo& model);
  /// Finds out what the spec takes, unless it is the same as before.
  void follow(const Session& session, const api::RunSpec& spec);

 signals:
  void edited(const ty::ui::SettingValues& values);

 private:
  bool offers_columns() const { return !names_.isEmpty(); }
  void show_use(const api::DataUse& use);
  QString columns_text(const api::DataUse& use) const;

  QStringList names_;
  /// The machine, the devices and the settings.
  std::optional<std::tuple<const Session*, std::string, SettingValues>> followed_;
  Job* job_ = new Job(this);
  QLabel* summary_;
  ColumnPicker* picker_;
};

}  // namespace ty::ui
