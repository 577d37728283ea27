#pragma once

#include "widgets/forms/settings_form.h"
#include "widgets/run/task_pane.h"

namespace ty::ui {

class DevicePicker;

/// Trains a run that has no owner further, with new values for the settings that may change, on any device.
class ResumePane : public TaskPane {
  Q_OBJECT
 public:
  ResumePane(const Session& session, const api::Run& run, const api::RunSpec& spec);

 private:
  void act() override;

  SettingsForm* form_;
  DevicePicker* devices_;
};

}  // namespace ty::ui
