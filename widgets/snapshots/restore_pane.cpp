#include "widgets/snapshots/restore_pane.h"

#include <QLineEdit>
#include <QRadioButton>

#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/forms/settings_form.h"

namespace ty::ui {

RestorePane::RestorePane(const Session& session, std::string run, const Settings& settings, int64_t step, bool live)
    : TaskPane(tr("Restore step %1").arg(integer_text(step)), tr("The snapshot is verified first."), tr("Restore")),
      session_(session),
      run_(std::move(run)),
      step_(step),
      in_place_(new QRadioButton(tr("In this run"))),
      name_(new QLineEdit),
      form_(new SettingsForm) {
  auto* branch = new QRadioButton(tr("As a new run"));
  branch->setChecked(true);
  in_place_->setObjectName("in_place");
  in_place_->setEnabled(!live);
  name_->setObjectName("name");
  name_->setPlaceholderText(tr("Automatic"));
  form_->show_settings(settings, [](const Field& field) { return field.changeable; });
  const auto help = [](const QString& text) { return make_paragraph(text, Tone::quiet, TextSize::small); };
  fields()->addLayout(column(4, {branch, help(tr("This run stays as it is."))}));
  fields()->addLayout(
      column(4, {in_place_, help(live ? tr("Stop the run first.") : tr("Its later snapshots are set aside."))}));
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
  job()->replace(
      [workbench = session_.workbench, run = run_, step = step_, in_place = in_place_->isChecked(),
       name = name_->text().trimmed().toStdString(), changes = form_->changes()](const Progress& progress) {
        return in_place ? workbench->rewind(run, step, progress)
                        : workbench->restore(run, step, name, progress, changes);
      },
      [this](const RunRecord& record) {
        const QString step = integer_text(step_);
        emit restored(to_qt(record.name),
                      record.name == run_
                          ? tr("The run is back at step %1.").arg(step)
                          : tr("This new run stands where “%1” stood at step %2.").arg(to_qt(run_), step));
      });
}

}  // namespace ty::ui
