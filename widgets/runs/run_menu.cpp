#include "widgets/runs/run_menu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/session/run_scheduler.h"

namespace ty::ui {

RunMenu::RunMenu(const Session& session, Banner* banner, QWidget* parent)
    : QMenu(parent),
      session_(&session),
      banner_(banner),
      button_(named("run_menu", make_icon_button("menu", tr("More for this run"), [] {}))) {
  attach_menu(button_, this);
  improve_ = addAction(tr("Improve this"), this, &RunMenu::improve);
  improve_->setObjectName("improve_run");
  addAction(tr("Clone…"), this, [this] { clone_with({}); })->setObjectName("clone");
  rename_ = addAction(tr("Rename…"), this, &RunMenu::ask_for_name);
  rename_->setObjectName("rename_run");
  addAction(tr("Copy as command"), this, &RunMenu::copy_command)->setObjectName("copy_command");
  addAction(tr("Write a report…"), this, [this] {
    emit report_requested(session_->key_of(run_));
  })->setObjectName("report");
  show_sweep_ = addAction(tr("Show its sweep"), this, [this] { emit sweep_requested(session_->key_of(sweep_)); });
  show_sweep_->setObjectName("show_sweep");
  for (const Job* job : {job_, change_job_}) banner->show_failures_of(job);
  set_run(session, nullptr);
}

void RunMenu::set_run(const Session& session, const api::Run* run) {
  setEnabled(run != nullptr);
  button_->setEnabled(run != nullptr);
  if (run == nullptr) return;
  session_ = &session;
  run_ = run->name();
  sweep_ = run->sweep();
  show_sweep_->setVisible(!sweep_.empty());
  improve_->setEnabled(run->status() == api::Run::FINISHED);
  rename_->setEnabled(!is_live(run->status()) && !session_->scheduler->is_active(run_) &&
                      !session_->scheduler->reason_to_wait(run_));
}

void RunMenu::improve() {
  if (change_job_->busy()) return;
  change_job_->add(
      [services = session_->services, run = run_](const Call& call) {
        api::SpecRequest subject;
        subject.set_subject(run);
        api::SweepRequest request;
        *request.mutable_spec() = services->plans.clone(subject, call);
        request.set_improves(run);
        const api::RunQueue runs = services->sweeps.create(request, call);
        // They are queued from here, since the page that asked may be gone by now.
        services->scheduler.enqueue(runs);
        return to_qt(runs.sweep());
      },
      [this, session = session_](const QString& sweep, const std::vector<Text>& notices) {
        emit sweep_started(session->key_of(sweep), translated(notices));
      });
}

void RunMenu::ask_for_name() {
  if (!isEnabled() || !rename_->isEnabled()) return;
  auto* dialog = new QInputDialog(parentWidget()->window());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Rename"));
  dialog->setLabelText(tr("New name"));
  dialog->setTextValue(to_qt(run_));
  dialog->setOkButtonText(tr("Rename"));
  dialog->setCancelButtonText(tr("Cancel"));
  catch_up_with_theme(dialog);
  connect(dialog, &QInputDialog::textValueSelected, this,
          [this, session = session_, from = to_qt(run_)](const QString& to) { rename(*session, from, to); });
  dialog->resize(420, dialog->sizeHint().height());
  dialog->open();
}

void RunMenu::rename(const Session& session, const QString& from, const QString& to) {
  api::RenameRunRequest request;
  request.set_name(from.toStdString());
  request.set_to(to.toStdString());
  banner_->dismiss();
  change_job_->add(session.request(&RunService::rename, request), [this, &session, from](const api::Run& run) {
    emit renamed(session.key_of(from), session.key_of(run.name()));
  });
}

void RunMenu::clone_with(const std::vector<std::string>& assignments) {
  api::SpecRequest request;
  request.set_subject(run_);
  add_all(request.mutable_assignments(), assignments);
  job_->replace(
      [services = session_->services, request](const Call& call) {
        call.notify(
            request.assignments().empty()
                ? Text(TY_TEXT("These are the settings of \"{0}\". Change what you like, and start."),
                       request.subject())
                : Text(TY_TEXT("These are the settings of \"{0}\", but with {1}. Change what you like, and start."),
                       request.subject(), joined(vector_of(request.assignments()))));
        return services->plans.import_data(services->plans.clone(request, call), call);
      },
      [this, session = session_](const api::RunSpec& spec, const std::vector<Text>& notices) {
        emit cloned(session->key_of(spec.dataset().name()), spec, translated(notices));
      });
}

void RunMenu::copy_command() {
  job_->replace(session_->request(&ReportService::command, run_ref(run_)),
                [this, run = to_qt(run_)](const api::Value& command) {
                  QGuiApplication::clipboard()->setText(to_qt(command.value()));
                  banner_->show_message(Tone::good, tr("Copied the command that trains “%1” again.").arg(run));
                });
}

}  // namespace ty::ui
