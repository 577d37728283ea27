#include "widgets/run/run_page.h"

#include <QMessageBox>
#include <QSplitter>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/polling.h"
#include "widgets/run/evaluate_pane.h"
#include "widgets/run/export_pane.h"
#include "widgets/run/launch_pane.h"
#include "widgets/run/report_pane.h"
#include "widgets/run/resume_pane.h"
#include "widgets/run/run_figures.h"
#include "widgets/run/run_plots.h"
#include "widgets/run/run_tabs.h"
#include "widgets/run/run_views.h"
#include "widgets/runs/run_menu.h"
#include "widgets/runs/run_words.h"
#include "widgets/servers/link_banner.h"
#include "widgets/servers/server_browser.h"
#include "widgets/session/preferences.h"
#include "widgets/session/run_scheduler.h"
#include "widgets/snapshots/compare_pane.h"
#include "widgets/snapshots/contents_pane.h"
#include "widgets/snapshots/restore_pane.h"
#include "widgets/snapshots/snapshot_browser.h"

namespace ty::ui {

RunPage::RunPage(const Session& session, const QString& run)
    : Page(run),
      session_(session),
      run_(run.toStdString()),
      stream_(watch_run(session.services, run_ref(run_), api::WatchRequest::ALL)),
      state_(named("state", make_chip())),
      problem_(named("problem", new Banner(Banner::Kind::lasting))),
      figures_(new RunFigures),
      plots_(new RunPlots(session, run, banner())),
      tabs_(new RunTabs(session, run_, banner())),
      side_(make_side_pane(column(0))),
      menu_(new RunMenu(session, banner(), this)),
      views_(new RunViews(session, run_, make_box(column(16, {figures_, {make_halves(), 1}})))) {
  add_badge(state_);
  add_actions();
  add_side_pane(side_);
  side_->hide();
  auto* link = new LinkBanner;
  body()->addWidget(link);
  link->follow(session);
  body()->addWidget(problem_);
  body()->addWidget(views_, 1);
  show_state();

  banner()->show_failures_of(command_job_);
  connect(read_job_, &Job::failed, this, [this](const QString&, const api::Failure& failure) {
    if (session_.is_reachable()) problem_->show_failure(failure);
  });
  connect(views_, &RunViews::evaluate_requested, this, &RunPage::evaluate);
  connect(views_, &RunViews::improve_requested, this, [this] { emit improve_requested(to_qt(run_)); });
  connect(views_, &RunViews::retrain_requested, menu_, &RunMenu::clone_with);
  connect(views_, &RunViews::projection_requested, this, &RunPage::new_run_requested);
  connect_snapshots();
  poll_while_shown(this, 150, [this] { read(); });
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
  launch_ = make_button("other_machines", tr("Launch script…"), ButtonLook::flat, [this] { offer_launch(); });
  further_ = make_button("train_further", tr("Train further…"), ButtonLook::plain, [this] { offer_resume(); });
  export_ = make_button("export", tr("Export…"), ButtonLook::plain, [this] { offer_export({}); });
  pause_ = make_button("pause", tr("Pause"), ButtonLook::accent, [this] { send(api::CommandRequest::PAUSE); });
  resume_ = make_button("resume", tr("Resume"), ButtonLook::accent, [this] { resume(); });
  for (QPushButton* action : {stop_, launch_, further_, export_, pause_, resume_}) add_action(action);
}

void RunPage::connect_snapshots() {
  SnapshotBrowser* browser = tabs_->snapshots();
  connect(plots_, &RunPlots::snapshot_clicked, this, [this, browser](int64_t step) {
    tabs_->show_tab(browser);
    browser->choose(step);
  });
  connect(browser, &SnapshotBrowser::snapshot_requested, this, [this] { send(api::CommandRequest::SNAPSHOT); });
  connect(browser, &SnapshotBrowser::contents_requested, this,
          [this](int64_t step) { show_pane(new ContentsPane(session_, run_, step)); });
  connect(browser, &SnapshotBrowser::comparison_requested, this,
          [this](int64_t step) { show_pane(new ComparePane(session_, run_, step)); });
  connect(browser, &SnapshotBrowser::export_requested, this, [this](int64_t step) { offer_export(step); });
  connect(browser, &SnapshotBrowser::restore_requested, this, [this](int64_t step) {
    auto* pane = new RestorePane(session_, run_, details_->spec(), step, is_live(record_.status()));
    connect(pane, &RestorePane::restored, this, [this](const QString& run, const QString& notice) {
      show_pane(nullptr);
      emit restored(run, notice);
    });
    show_pane(pane);
  });
}

void RunPage::evaluate() {
  auto* pane = new EvaluatePane(session_, run_, *details_, tabs_->snapshots()->snapshots());
  connect(pane, &EvaluatePane::evaluated, views_, &RunViews::show_newest_evaluation);
  show_pane(pane);
}

void RunPage::offer_export(std::optional<int64_t> step) {
  show_pane(new ExportPane(session_, run_, *details_, tabs_->snapshots()->snapshots(), step));
}
void RunPage::offer_resume() { show_pane(new ResumePane(session_, record_, details_->spec())); }
void RunPage::offer_launch() { show_pane(new LaunchPane(session_, run_)); }

void RunPage::offer_report() { show_pane(new ReportPane(session_, run_)); }

bool RunPage::working() const {
  return std::ranges::any_of(findChildren<BusyBar*>(), [](const BusyBar* bar) { return !bar->isHidden(); });
}

void RunPage::read() {
  if (!read_job_->busy()) read_job_->add(stream_, [this](const api::RunUpdate& update) { show_update(update); });
}

void RunPage::show_update(const api::RunUpdate& update) {
  record_ = update.run();
  if (update.has_details()) details_ = update.details();
  set_status(dotted({tr("%1 on %2").arg(model_label(*session_.models, record_.model()), to_qt(record_.dataset())),
                     session_.machine, devices_text(record_), translated(record_.job().summary()),
                     is_live(record_.status()) ? translated(record_.activity())
                                               : session_.scheduler->reason_to_wait(run_).value_or(""),
                     update.curves_follow() ? tr("Reading the curves…") : QString()}));
  menu_->set_run(session_, &record_);
  figures_->show_update(update);
  plots_->show_update(update);
  tabs_->show_update(update);
  plots_->show_snapshots(tabs_->snapshots()->snapshots(), tabs_->snapshots()->chosen_step());
  if (update.has_snapshots()) views_->show_snapshots(update.snapshots().snapshots());
  views_->show_update(update);
  show_state();
  show_problem();
}

void RunPage::show_state() {
  const api::Run::Status status = record_.status();
  const bool live = is_live(status);
  // The scheduler has the run, but its status does not say so yet, or has already changed at the run's end.
  const bool awaits_job = record_.has_job() && record_.queued();
  const bool in_transition = !live && (awaits_job || session_.scheduler->is_active(run_));
  const bool idle = details_ && !live && !in_transition;
  const bool finished = status == api::Run::FINISHED;
  const bool starting = in_transition && !awaits_job && status == api::Run::CREATED;
  QString state = starting ? tr("Starting") : status_text(record_);
  if (session_.scheduler->reason_to_wait(run_)) state = tr("Queued");
  if (record_.waits_to_save()) state = tr("Not saved");
  show_text(state_, details_ ? state : QString());
  set_tone(state_, status_tone(status));
  stop_->setVisible(live || awaits_job);
  stop_->setText(record_.waits_to_save() ? tr("Discard") : tr("Stop"));
  stop_->setToolTip(record_.waits_to_save()
                        ? tr("Gives up what was trained since the last snapshot.")
                        : tr("Takes a snapshot and frees the device. The run can be resumed later."));
  pause_->setVisible(status == api::Run::RUNNING);
  resume_->setVisible((status == api::Run::PAUSED && !record_.waits_to_save()) || (idle && !finished));
  resume_->setText(status == api::Run::CREATED ? tr("Start") : tr("Resume"));
  launch_->setVisible(idle && !finished && side_->isHidden());
  further_->setVisible(idle && side_->isHidden());
  const bool has_model = std::ranges::any_of(tabs_->snapshots()->snapshots(), &api::Snapshot::ok);
  export_->setVisible(idle && has_model && side_->isHidden());
  set_look(export_, finished ? "accent" : "plain");
}

void RunPage::show_problem() {
  const QString problem = translated(record_.problem());
  const bool failed = record_.status() == api::Run::FAILED;
  // The same words may have come from the training thread.
  if (failed && !problem.isEmpty() && banner()->message().endsWith(problem)) banner()->dismiss();
  Remedy remedy;
  if (record_.cannot_save()) {
    remedy = {tr("Save to another folder…"), [this] { redirect_snapshots(); }};
  } else if (failed) {
    remedy = {tr("Change and try again…"), [this] { offer_resume(); }};
  }
  problem_->show_message(failed || record_.waits_to_save() ? Tone::bad : Tone::warning, problem, remedy);
}

void RunPage::stop() {
  if (!record_.waits_to_save()) return send(api::CommandRequest::STOP);
  // The button changes its meaning under the pointer, so a second click alone must lose nothing.
  auto* question = new QMessageBox(this);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setWindowTitle(tr("Discard?"));
  question->setText(tr("Give up what was trained since the last snapshot?"));
  QPushButton* discard = question->addButton(tr("Discard"), QMessageBox::DestructiveRole);
  connect(discard, &QPushButton::clicked, this, [this] { send(api::CommandRequest::STOP); });
  QPushButton* keep = question->addButton(tr("Keep waiting"), QMessageBox::RejectRole);
  keep->setObjectName("keep_waiting");
  question->setDefaultButton(keep);
  question->open();
}

void RunPage::send(api::CommandRequest::Command command) {
  command_job_->add(session_.request(&TrainingService::send, command_for(run_ref(record_), command)),
                    [this] { read(); });
}

void RunPage::redirect_snapshots() {
  const auto redirect = [this](const QString& folder) {
    banner()->dismiss();
    auto request = request_about<api::FolderRequest>(run_ref(record_));
    request.set_folder(folder.toStdString());
    command_job_->add(session_.request(&SnapshotService::redirect, request), [this](const api::Value& place) {
      if (record_.status() == api::Run::FAILED) resume();
      banner()->show_message(Tone::good, tr("From now on, snapshots go to %1.").arg(to_qt(place.value())));
    });
  };
  const QString title = tr("Choose a folder for the snapshots");
  if (session_.server == nullptr) return ask_for_folder(this, title, redirect);
  (new ServerBrowser(session_, this, title, ServerBrowser::Takes::folder, redirect))->open();
}

void RunPage::resume() {
  if (record_.status() == api::Run::PAUSED) return send(api::CommandRequest::RESUME);
  banner()->dismiss();
  session_.scheduler->start(run_);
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
  views_->set_compact(pane != nullptr);
  show_state();
}

}  // namespace ty::ui
