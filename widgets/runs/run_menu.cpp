#include "widgets/runs/run_menu.h"

#include <QClipboard>
#include <QGuiApplication>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"

namespace ty::ui {
namespace {

ForeignRun clone_of(Workbench& workbench, const std::string& run, const Progress& progress) {
  ForeignRun clone{workbench.cloned_spec(run)};
  clone.notices.emplace_back(TY_TEXT("These are the settings of \"{0}\". Change what you like, and start."), run);
  DatasetLink& data = clone.spec.dataset;
  const std::optional<DatasetRecord> known = workbench.catalog().find(data.name);
  if (known && known->profile.fingerprint == data.fingerprint) return clone;
  const std::string kind = workbench.kind_for(clone.spec.model, data.source, data.options);
  const DatasetRecord added = workbench.catalog().add(data.source, {}, kind, data.options, progress);
  data.name = added.name;
  if (added.profile.fingerprint != data.fingerprint)
    clone.notices.emplace_back(TY_TEXT("Its data has changed since. The new run trains on {0} as it is now."),
                               data.source);
  return clone;
}

}  // namespace

RunMenu::RunMenu(const Session& session, Banner* banner, QWidget* parent)
    : QMenu(parent),
      session_(session),
      banner_(banner),
      job_(new Job(this)),
      button_(make_icon_button("menu", tr("More for this run"), [] {})) {
  button_->setObjectName("run_menu");
  attach_menu(button_, this);
  addAction(tr("Clone…"), this, &RunMenu::clone)->setObjectName("clone");
  addAction(tr("Copy as command"), this, &RunMenu::copy_command)->setObjectName("copy_command");
  addAction(tr("Write a report…"), this, [this] { emit report_requested(to_qt(run_)); })->setObjectName("report");
  show_sweep_ = addAction(tr("Show its sweep"), this, [this] { emit sweep_requested(to_qt(sweep_)); });
  show_sweep_->setObjectName("show_sweep");
  banner->show_failures_of(job_);
  set_run(nullptr);
}

void RunMenu::set_run(const RunRecord* run) {
  setEnabled(run != nullptr);
  button_->setEnabled(run != nullptr);
  if (run == nullptr) return;
  run_ = run->name;
  sweep_ = run->sweep.name;
  show_sweep_->setVisible(!sweep_.empty());
}

void RunMenu::clone() {
  job_->replace([workbench = session_.workbench,
                 run = run_](const Progress& progress) { return clone_of(*workbench, run, progress); },
                [this](const ForeignRun& run) { emit cloned(run); });
}

void RunMenu::copy_command() {
  job_->replace([workbench = session_.workbench, run = run_](const Progress&) { return workbench->command_for(run); },
                [this, run = to_qt(run_)](const std::string& command) {
                  QGuiApplication::clipboard()->setText(to_qt(command));
                  banner_->show_message(Tone::good, tr("Copied the command that trains “%1” again.").arg(run));
                });
}

}  // namespace ty::ui
