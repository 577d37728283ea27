#include "widgets/run/run_page.h"

#include <QSplitter>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/polling.h"
#include "widgets/results/class_results.h"
#include "widgets/run/export_panes.h"
#include "widgets/run/resume_pane.h"
#include "widgets/run/run_figures.h"
#include "widgets/run/run_plots.h"
#include "widgets/run/run_tabs.h"
#include "widgets/runs/run_words.h"
#include "widgets/session/trainers.h"
#include "widgets/snapshots/snapshot_browser.h"

namespace ty::ui {

RunPage::RunPage(const Session& session, const QString& run)
    : Page(run),
      session_(session),
      run_(run.toStdString()),
      watcher_(new RunWatcher(session, run_, this)),
      command_job_(new Job(this)),
      state_(make_chip()),
      problem_(new Banner(Banner::Kind::lasting)),
      figures_(new RunFigures),
      plots_(new RunPlots(run, banner())),
      tabs_(new RunTabs(session, run_, banner())),
      side_(make_side_pane(column(0))) {
  state_->setObjectName("state");
  problem_->setObjectName("problem");
  add_badge(state_);
  add_actions();
  add_side_pane(side_);
  side_->hide();
  auto* halves = new QSplitter(Qt::Vertical);
  halves->addWidget(plots_);
  halves->addWidget(tabs_);
  halves->setHandleWidth(16);
  halves->setChildrenCollapsible(false);
  halves->setSizes({640, 360});
  body()->addWidget(problem_);
  add_views(make_box(column(16, {figures_, {halves, 1}})));
  show_state();

  banner()->show_failures_of(command_job_);
  connect(watcher_, &RunWatcher::updated, this, &RunPage::show_update);
  connect(watcher_, &RunWatcher::failed, this,
          [this](const QString& message) { problem_->show_message(Tone::bad, message); });
  connect(tabs_, &RunTabs::evaluate_requested, this, &RunPage::evaluate);
  connect(tabs_, &RunTabs::predict_requested, this, &RunPage::predict);
  connect(tabs_->snapshots(), &SnapshotBrowser::snapshot_requested, this, [this] { send(RunCommand::snapshot); });
  connect(tabs_->snapshots(), &SnapshotBrowser::restored, this, &RunPage::restored);
  poll_while_shown(this, 150, [this] { watcher_->read(); });
}

void RunPage::add_actions() {
  stop_ = make_button("stop", tr("Stop"), ButtonLook::plain, [this] { send(RunCommand::stop); });
  stop_->setToolTip(tr("Takes a snapshot and frees the device. The run can be resumed later."));
  further_ = make_button("train_further", tr("Train further…"), ButtonLook::plain,
                         [this] { show_pane(new ResumePane(session_, record_, *facts_)); });
  export_ = make_button("export", tr("Export…"), ButtonLook::plain,
                        [this] { show_pane(new ExportPane(session_, run_, *facts_)); });
  pause_ = make_button("pause", tr("Pause"), ButtonLook::accent, [this] { send(RunCommand::pause); });
  resume_ = make_button("resume", tr("Resume"), ButtonLook::accent, [this] { resume(); });
  for (QPushButton* action : {stop_, further_, export_, pause_, resume_}) add_action(action);
}

bool RunPage::working() const {
  return std::ranges::any_of(findChildren<BusyBar*>(), [](const BusyBar* bar) { return !bar->isHidden(); });
}

void RunPage::show_update(const RunUpdate& update) {
  record_ = update.record;
  if (update.facts) facts_ = update.facts;
  set_status(dotted({tr("%1 on %2").arg(session_.model_label(record_.model), to_qt(record_.dataset)),
                     devices_text(record_), is_live(record_.status) ? translated(record_.activity) : QString()}));
  figures_->show_update(update);
  plots_->show_update(update);
  tabs_->show_update(update);
  offer_views(update.facts.has_value());
  show_state();
  show_problem();
}

void RunPage::show_state() {
  const RunStatus status = record_.status;
  const bool live = is_live(status);
  // A thread of this process has the run, and has not said so in the folder yet or is just leaving it.
  const bool between = !live && session_.trainers->has(run_);
  const bool idle = facts_ && !live && !between;
  const bool finished = status == RunStatus::finished;
  const bool starting = between && status == RunStatus::created;
  show_text(state_, !facts_ ? QString() : (starting ? tr("Starting") : status_text(status)));
  set_tone(state_, status_tone(status));
  stop_->setVisible(live);
  pause_->setVisible(status == RunStatus::running);
  resume_->setVisible(status == RunStatus::paused || (idle && !finished));
  resume_->setText(status == RunStatus::created ? tr("Start") : tr("Resume"));
  further_->setVisible(idle && side_->isHidden());
  export_->setVisible(idle && record_.step > 0 && side_->isHidden());
  set_look(export_, finished ? "accent" : "plain");
}

void RunPage::show_problem() {
  const QString problem = translated(record_.problem);
  if (record_.status == RunStatus::failed) {
    // The same words may have come from the training thread.
    if (!problem.isEmpty() && banner()->message().endsWith(problem)) banner()->dismiss();
    problem_->show_message(Tone::bad, problem, {tr("Change and try again…"), [this] {
                                                  show_pane(new ResumePane(session_, record_, *facts_));
                                                }});
  } else if (is_live(record_.status)) {
    problem_->show_message(Tone::warning, problem, {tr("Take a snapshot now"), [this] { send(RunCommand::snapshot); }});
  } else {
    problem_->show_message(Tone::warning, problem);
  }
}

void RunPage::send(RunCommand command) {
  command_job_->add([workbench = session_.workbench, run = run_,
                     command](const Progress&) { workbench->run_folder(run).send(command); },
                    [this] { watcher_->read(); });
}

void RunPage::resume() {
  if (record_.status == RunStatus::paused) return send(RunCommand::resume);
  banner()->dismiss();
  session_.trainers->start(run_);
  show_state();
}

void RunPage::show_pane(TaskPane* pane) {
  clear_layout(side_->layout());
  if (pane != nullptr) {
    side_->layout()->addWidget(pane);
    connect(pane, &TaskPane::closed, this, [this] { show_pane(nullptr); });
  }
  setFocus();
  side_->setVisible(pane != nullptr);
  plots_->set_compact(pane != nullptr);
  results_->set_compact(pane != nullptr);
  show_state();
}

}  // namespace ty::ui
