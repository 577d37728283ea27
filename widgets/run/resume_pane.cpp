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
      form_(new SettingsForm),
      devices_(new DevicePicker(session.devices)) {
  form_->show_settings(facts.spec.settings, [](const Field& field) { return field.changeable; });
  devices_->select(joined(run.devices, ","));
  fields()->addWidget(form_);
  fields()->addLayout(labelled(tr("Devices"), devices_));
  const auto check = [this, finished = run.status == RunStatus::finished] {
    set_ready(form_->settings() && !devices_->selection().empty() && (!finished || !form_->changes().empty()));
  };
  connect(form_, &SettingsForm::edited, this, check);
  connect(devices_, &DevicePicker::changed, this, check);
  check();
}

void ResumePane::act() {
  session_.trainers->start(run_, {.changes = form_->changes(), .devices = devices_->selection()});
  emit closed();
}

}  // namespace ty::ui
