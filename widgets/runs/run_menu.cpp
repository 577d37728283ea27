#include "widgets/runs/run_menu.h"

#include <QClipboard>
#include <QGuiApplication>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"

namespace ty::ui {

RunMenu::RunMenu(const Session& session, Banner* banner, QWidget* parent)
    : QMenu(parent),
      session_(session),
      banner_(banner),
      button_(named("run_menu", make_icon_button("menu", tr("More for this run"), [] {}))) {
  attach_menu(button_, this);
  addAction(tr("Clone…"), this, &RunMenu::clone)->setObjectName("clone");
  addAction(tr("Copy as command"), this, &RunMenu::copy_command)->setObjectName("copy_command");
  addAction(tr("Write a report…"), this, [this] { emit report_requested(to_qt(run_)); })->setObjectName("report");
  show_sweep_ = addAction(tr("Show its sweep"), this, [this] { emit sweep_requested(to_qt(sweep_)); });
  show_sweep_->setObjectName("show_sweep");
  banner->show_failures_of(job_);
  set_run(nullptr);
}

void RunMenu::set_run(const api::Run* run) {
  setEnabled(run != nullptr);
  button_->setEnabled(run != nullptr);
  if (run == nullptr) return;
  run_ = run->name();
  sweep_ = run->sweep();
  show_sweep_->setVisible(!sweep_.empty());
}

void RunMenu::clone() {
  api::SpecRequest request;
  request.set_subject(run_);
  job_->replace(
      [services = session_.services, request](const Call& call) {
        call.notify(
            Text(TY_TEXT("These are the settings of \"{0}\". Change what you like, and start."), request.subject()));
        return services->plans.import_data(services->plans.clone(request, call), call);
      },
      [this](const api::RunSpec& spec, const std::vector<Text>& notices) { emit cloned(spec, translated(notices)); });
}

void RunMenu::copy_command() {
  job_->replace(session_.request(&ReportService::command, run_ref(run_)),
                [this, run = to_qt(run_)](const api::Value& command) {
                  QGuiApplication::clipboard()->setText(to_qt(command.value()));
                  banner_->show_message(Tone::good, tr("Copied the command that trains “%1” again.").arg(run));
                });
}

}  // namespace ty::ui
