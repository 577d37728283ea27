#include "widgets/snapshots/restore_pane.h"

#include <QLineEdit>
#include <QRadioButton>

#include "widgets/common/controls.h"
#include "widgets/forms/settings_form.h"

namespace ty::ui {

RestorePane::RestorePane(const Session& session, std::string run, const api::RunSpec& spec, int64_t step, bool live)
    : TaskPane(session, std::move(run), tr("Restore step %1").arg(integer_text(step)),
               tr("The snapshot is verified first."), tr("Restore")),
      step_(step),
      in_place_(named("in_place", new QRadioButton(tr("In this run")))),
      name_(make_field("name", tr("Automatic"))),
      form_(new SettingsForm) {
  auto* branch = new QRadioButton(tr("As a new run"));
  branch->setChecked(true);
  in_place_->setEnabled(!live);
  form_->show_settings(model_named(*session.models, spec.model()).settings(), spec.settings(),
                       SettingsForm::Show::changeable);
  fields()->addLayout(column(4, {branch, make_note(tr("This run stays as it is."))}));
  fields()->addLayout(
      column(4, {in_place_, make_note(live ? tr("Stop the run first.") : tr("Its later snapshots are set aside."))}));
  QWidget* for_branch = make_box(column(16, {labelled(tr("Run name"), name_), form_}));
  fields()->addWidget(for_branch);
  const auto check = [this, for_branch] {
    for_branch->setHidden(in_place_->isChecked());
    set_ready(in_place_->isChecked() || form_->settings());
  };
  connect(in_place_, &QRadioButton::toggled, this, check);
  connect(form_, &SettingsForm::edited, this, check);
}

void RestorePane::act() {
  auto request = request_about<api::RestoreRequest>(run_ref(run(), step_));
  request.set_in_place(in_place_->isChecked());
  if (!request.in_place()) {
    request.set_name(name_->text().trimmed().toStdString());
    add_assignments(request.mutable_changes(), form_->changes());
  }
  job()->replace(session().request(&SnapshotService::restore, request), [this](const api::Run& record) {
    const QString step = integer_text(step_);
    emit restored(to_qt(record.name()),
                  record.name() == run()
                      ? tr("The run is back at step %1.").arg(step)
                      : tr("This new run stands where “%1” stood at step %2.").arg(to_qt(run()), step));
  });
}

}  // namespace ty::ui
