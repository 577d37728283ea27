#include "widgets/run/run_page.h"

#include <QMessageBox>
#include <QSplitter>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/polling.h"
#include "widgets/results/class_results.h"
#include "widgets/results/explanation_view.h"
#include "widgets/run/export_panes.h"
#include "widgets/run/launch_pane.h"
#include "widgets/run/report_pane.h"
#include "widgets/run/resume_pane.h"
#include "widgets/run/run_figures.h"
#include "widgets/run/run_plots.h"
#include "widgets/run/run_tabs.h"
#include "widgets/runs/run_menu.h"
#include "widgets/runs/run_words.h"
#include "widgets/session/preferences.h"
#include "widgets/session/run_queue.h"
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
      plots_(new RunPlots(session.workbench, run, banner())),
      tabs_(new RunTabs(session, run_, banner())),
      side_(make_side_pane(column(0))),
      menu_(new RunMenu(session, banner(), this)) {
  state_->setObjectName("state");
  problem_->setObjectName("problem");
  add_badge(state_);
  add_actions();
  add_side_pane(side_);
  side_->hide();
  body()->addWidget(problem_);
  add_views(make_box(column(16, {figures_, {make_halves(), 1}})));
  show_state();

  banner()->show_failures_of(command_job_);
  connect(watcher_, &RunWatcher::updated, this, &RunPage::show_update);
  connect(watcher_, &RunWatcher::failed, this,
          [this](const QString& message) { problem_->show_message(Tone::bad, message); });
  connect(tabs_, &RunTabs::evaluate_requested, this, &RunPage::evaluate);
  connect(tabs_, &RunTabs::predict_requested, this, &RunPage::predict);
  connect_snapshots();
  poll_while_shown(this, 150, [this] { watcher_->read(); });
}

QWidget* RunPage::make_halves() {
  auto* halves = new QSplitter(Qt::Vertical);
  halves->addWidget(plots_);
  halves->addWidget(tabs_);
  halves->setHandleWidth(16);
  halves->setChildrenCollapsible(false);
  if (!halves->restoreState(session_.preferences->value("run_splitter").toByteArray())) halves->setSizes({640, 360});
  connect(halves, &QSplitter::splitterMoved, this,
          [this, halves] { session_.preferences->set("run_splitter", halves->saveState()); });
  return halves;
}

void RunPage::add_actions() {
  add_action(menu_->button());
  stop_ = make_button("stop", tr("Stop"), ButtonLook::plain, [this] { stop(); });
  launch_ = make_button("other_machines", tr("Other machines…"), ButtonLook::flat, [this] { offer_launch(); });
  further_ = make_button("train_further", tr("Train further…"), ButtonLook::plain,
                         [this] { show_pane(new ResumePane(session_, record_, *facts_)); });
  export_ = make_button("export", tr("Export…"), ButtonLook::plain,
                        [this] { show_pane(new ExportPane(session_, run_, *facts_)); });
  pause_ = make_button("pause", tr("Pause"), ButtonLook::accent, [this] { send(RunCommand::pause); });
  resume_ = make_button("resume", tr("Resume"), ButtonLook::accent, [this] { resume(); });
  for (QPushButton* action : {stop_, launch_, further_, export_, pause_, resume_}) add_action(action);
}

void RunPage::offer_launch() { show_pane(new LaunchPane(session_, run_)); }

void RunPage::offer_report() { show_pane(new ReportPane(session_, run_)); }

bool RunPage::working() const {
  return std::ranges::any_of(findChildren<BusyBar*>(), [](const BusyBar* bar) { return !bar->isHidden(); });
}

void RunPage::show_update(const RunUpdate& update) {
  record_ = update.record;
  if (update.facts) facts_ = update.facts;
  set_status(
      dotted({tr("%1 on %2").arg(session_.model_label(record_.model), to_qt(record_.dataset)), devices_text(record_),
              is_live(record_.status) ? translated(record_.activity) : session_.queue->reason(run_),
              update.curves_follow ? tr("Reading the curves…") : QString()}));
  menu_->set_run(&record_);
  figures_->show_update(update);
  plots_->show_update(update);
  tabs_->show_update(update);
  plots_->show_snapshots(tabs_->snapshots()->snapshots(), tabs_->snapshots()->chosen_step());
  if (update.snapshots) follow_snapshots(*update.snapshots);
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
  QString state = starting ? tr("Starting") : status_text(record_);
  if (session_.queue->place_of(run_) > 0) state = tr("Queued");
  if (record_.waits_to_save) state = tr("Not saved");
  show_text(state_, facts_ ? state : QString());
  set_tone(state_, status_tone(status));
  stop_->setVisible(live);
  stop_->setText(record_.waits_to_save ? tr("Discard") : tr("Stop"));
  stop_->setToolTip(record_.waits_to_save ? tr("Gives up what was trained since the last snapshot.")
                                          : tr("Takes a snapshot and frees the device. The run can be resumed later."));
  pause_->setVisible(status == RunStatus::running);
  resume_->setVisible((status == RunStatus::paused && !record_.waits_to_save) || (idle && !finished));
  resume_->setText(status == RunStatus::created ? tr("Start") : tr("Resume"));
  launch_->setVisible(idle && !finished && side_->isHidden());
  further_->setVisible(idle && side_->isHidden());
  export_->setVisible(idle && record_.step > 0 && side_->isHidden());
  set_look(export_, finished ? "accent" : "plain");
}

void RunPage::show_problem() {
  const QString problem = translated(record_.problem);
  const bool failed = record_.status == RunStatus::failed;
  // The same words may have come from the training thread.
  if (failed && !problem.isEmpty() && banner()->message().endsWith(problem)) banner()->dismiss();
  Remedy remedy;
  if (record_.cannot_save) {
    remedy = {tr("Save to another folder…"), [this] { redirect_snapshots(); }};
  } else if (failed) {
    remedy = {tr("Change and try again…"), [this] { show_pane(new ResumePane(session_, record_, *facts_)); }};
  }
  problem_->show_message(failed || record_.waits_to_save ? Tone::bad : Tone::warning, problem, remedy);
}

void RunPage::stop() {
  if (!record_.waits_to_save) return send(RunCommand::stop);
  // The button changes its meaning under the pointer, so a second click alone must lose nothing.
  auto* question = new QMessageBox(this);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setWindowTitle(tr("Discard?"));
  question->setText(tr("Give up what was trained since the last snapshot?"));
  QPushButton* discard = question->addButton(tr("Discard"), QMessageBox::DestructiveRole);
  connect(discard, &QPushButton::clicked, this, [this] { send(RunCommand::stop); });
  QPushButton* keep = question->addButton(tr("Keep waiting"), QMessageBox::RejectRole);
  keep->setObjectName("keep_waiting");
  question->setDefaultButton(keep);
  question->open();
}

void RunPage::send(RunCommand command) {
  command_job_->add([folder = RunFolder(record_.folder), command](const Progress&) { folder.send(command); },
                    [this] { watcher_->read(); });
}

void RunPage::resume() {
  if (record_.status == RunStatus::paused) return send(RunCommand::resume);
  banner()->dismiss();
  session_.trainers->start(run_);
  show_state();
}

void RunPage::show_pane(SidePane* pane) {
  clear_layout(side_->layout());
  if (pane != nullptr) {
    side_->layout()->addWidget(pane);
    connect(pane, &SidePane::closed, this, [this] { show_pane(nullptr); });
  }
  setFocus();
  side_->setVisible(pane != nullptr);
  plots_->set_compact(pane != nullptr);
  tabs_->snapshots()->set_compact(pane != nullptr);
  if (results_ != nullptr) results_->set_compact(pane != nullptr);
  if (explanation_ != nullptr) explanation_->set_compact(pane != nullptr);
  show_state();
}

}  // namespace ty::ui
