#pragma once

#include "widgets/run/task_pane.h"

class QLineEdit;
class QRadioButton;

namespace ty::ui {

class SettingsForm;

/// Goes back to a snapshot: as a new run, whose settings may differ, or in the run itself.
class RestorePane : public TaskPane {
  Q_OBJECT
 public:
  /// A live run can only be branched.
  RestorePane(const Session& session, std::string run, const api::RunSpec& spec, int64_t step, bool live);

 signals:
  void restored(const QString& run, const QString& notice);

 private:
  void act() override;

  int64_t step_;
  QRadioButton* in_place_;
  QLineEdit* name_;
  SettingsForm* form_;
};

}  // namespace ty::ui
