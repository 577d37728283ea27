#include "widgets/run/resume_pane.h"

#include "widgets/common/controls.h"
#include "widgets/devices/device_picker.h"
#include "widgets/session/run_scheduler.h"

namespace ty::ui {

ResumePane::ResumePane(const Session& session, const api::Run& run, const api::RunSpec& spec)
    : TaskPane(
          session, run.name(), tr("Train further"),
          tr("Goes on from the newest good snapshot. Lengths count from the run's start, so raise them to train for longer."),
          tr("Train")),
      form_(new SettingsForm),
      devices_(new DevicePicker(session.devices)) {
  form_->show_settings(model_named(*session.models, spec.model()).settings(), spec.settings(),
                       SettingsForm::Show::changeable);
  devices_->select(joined(vector_of(run.devices()), ","));
  fields()->addWidget(form_);
  fields()->addLayout(labelled(tr("Devices"), devices_));
  const auto check = [this, finished = run.status() == api::Run::FINISHED] {
    set_ready(form_->settings() && !devices_->selection().empty() && (!finished || !form_->changes().empty()));
  };
  connect(form_, &SettingsForm::edited, this, check);
  connect(devices_, &DevicePicker::changed, this, check);
  check();
}

void ResumePane::act() {
  api::TrainRequest request;
  add_assignments(request.mutable_changes(), form_->changes());
  request.set_devices(devices_->selection());
  session().scheduler->start(run(), request);
  emit closed();
}

}  // namespace ty::ui
