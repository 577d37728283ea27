#include "widgets/run/resume_pane.h"

#include "widgets/common/controls.h"
#include "widgets/devices/device_picker.h"
#include "widgets/run/run_watcher.h"
#include "widgets/session/trainers.h"

namespace ty::ui {

ResumePane::ResumePane(const Session& session, const RunRecord& run, const RunFacts& facts)
    : TaskPane(
          tr("Train further"),
          tr("Goes on from the newest good snapshot. Lengths count from the run's start, so raise them to train for longer."),
          tr("Train")),
      session_(session),
      run_(run.name),
      before_(facts.spec.settings),
      form_(new SettingsForm),
      devices_(new DevicePicker(session.devices)) {
  form_->show_settings(before_, [](const Field& field) { return field.changeable; });
  if (!run.devices.empty()) devices_->select(run.devices.front());
  fields()->addWidget(form_);
  fields()->addLayout(labelled(tr("Device"), devices_));
  const auto check = [this, finished = run.status == RunStatus::finished] {
    set_ready(form_->settings() && !devices_->selection().empty() && (!finished || !changes().empty()));
  };
  connect(form_, &SettingsForm::edited, this, check);
  connect(devices_, &DevicePicker::changed, this, check);
  check();
}

std::vector<std::string> ResumePane::changes() const {
  std::vector<std::string> assignments;
  for (const Field& field : before_.fields()) {
    const std::optional<std::string> value = form_->settings()->get(field.key);
    if (value != before_.get(field.key)) assignments.push_back(field.key + '=' + value.value_or("auto"));
  }
  return assignments;
}

void ResumePane::act() {
  session_.trainers->start(run_, changes(), devices_->selection());
  emit closed();
}

}  // namespace ty::ui
