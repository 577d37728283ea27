#include "widgets/runs/runs_page.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/job.h"
#include "widgets/common/polling.h"
#include "widgets/runs/run_words.h"
#include "widgets/session/run_queue.h"
#include "widgets/session/trainers.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

Row run_row(const RunRecord& run, const QString& model, int queue_place) {
  const QColor colour = run_colour(run.number);
  const auto loss = run.metrics.find("loss");
  return {to_qt(run.name),
          {{.text = to_qt(run.name), .dot = colour},
           {.text = queue_place > 0 ? RunsPage::tr("Queued, %1").arg(queue_place) : status_text(run.status),
            .tone = status_tone(run.status)},
           {percent_text(progress_of(run)), progress_of(run), Tone::quiet, colour, progress_of(run)},
           {model},
           {to_qt(run.dataset)},
           {metric_text(run.metrics, "loss"), loss == run.metrics.end() ? qInf() : loss->second},
           {seconds_text(run.train_seconds), run.train_seconds},
           {time_text(run.created_unix_ms), static_cast<qlonglong>(run.created_unix_ms), Tone::quiet}}};
}

}  // namespace

RunsPage::RunsPage(const Session& session)
    : Page(tr("Runs")),
      session_(session),
      list_job_(new Job(this)),
      change_job_(new Job(this)),
      table_(new Table("runs", {{tr("Name")},
                                {tr("Status"), 104},
                                {tr("Progress"), 136},
                                {tr("Model"), 96},
                                {tr("Dataset"), 120},
                                {tr("Loss"), 72, true},
                                {tr("Time"), 96, true},
                                {tr("Created"), 136, true}})) {
  remove_ = make_button("remove", tr("Remove"), ButtonLook::plain, [this] { remove(); });
  open_ = make_button("open", tr("Open"), ButtonLook::plain, [this] { emit run_opened(table_->selected_key()); });
  const auto make_new_run = [this] {
    return make_button("new_run", tr("New run"), ButtonLook::accent, [this] { emit new_run_requested(); });
  };
  const auto make_open_snapshot = [this] {
    return make_button("open_snapshot", tr("Open a snapshot…"), ButtonLook::plain, [this] { open_snapshot(); });
  };
  resume_ = make_button("resume", tr("Resume"), ButtonLook::plain, [this] {
    session_.trainers->start(table_->selected_key().toStdString());
    emit run_opened(table_->selected_key());
  });
  earlier_ = make_button("earlier", tr("Earlier"), ButtonLook::flat, [this] { move_in_queue(-1); });
  later_ = make_button("later", tr("Later"), ButtonLook::flat, [this] { move_in_queue(1); });
  actions_ = make_box(row(8, {earlier_, later_, resume_, remove_, open_, make_open_snapshot(), make_new_run()}));
  add_action(actions_);
  banner()->show_failures_of(list_job_);
  banner()->show_failures_of(change_job_);

  list_ = make_card(column(0, {table_}), 8);
  empty_ = make_empty_state("runs", tr("No runs yet"),
                            tr("A run trains one model on one dataset. Its curves, log and snapshots stay here."),
                            row(8, {make_open_snapshot(), make_new_run()}));
  body()->addWidget(list_, 1);
  body()->addWidget(empty_, 1);
  for (QWidget* part : {actions_, empty_}) part->hide();
  enable_actions();

  connect(table_, &Table::selection_changed, this, &RunsPage::enable_actions);
  connect(table_, &Table::opened, this, &RunsPage::run_opened);
  poll_while_shown(this, 1000, [this] {
    if (!list_job_->busy()) reload();
  });
}

RunsPage::~RunsPage() { empty_trash(); }

void RunsPage::reload() {
  list_job_->replace([workbench = session_.workbench](const Progress&) { return workbench->runs(); },
                     [this](const std::vector<RunRecord>& runs) { show_runs(runs); });
}

void RunsPage::show_runs(const std::vector<RunRecord>& runs) {
  runs_ = runs;
  std::vector<Row> rows;
  rows.reserve(runs.size());
  for (const RunRecord& run : runs)
    rows.push_back(run_row(run, session_.model_label(run.model), session_.queue->place_of(run.name)));
  table_->set_rows(rows);
  if (table_->selected_key().isEmpty()) table_->select({});
  for (QWidget* part : {actions_, list_}) part->setHidden(runs.empty());
  empty_->setVisible(runs.empty());
  const auto running = static_cast<int>(std::ranges::count(runs, RunStatus::running, &RunRecord::status));
  set_status(dotted({runs.size() == 1 ? tr("1 run in this workspace")
                                      : tr("%n runs in this workspace", nullptr, static_cast<int>(runs.size())),
                     running > 0 ? tr("%n running", nullptr, running) : QString(),
                     session_.queue->size() > 0 ? tr("%n queued", nullptr, session_.queue->size()) : QString()}));
  enable_actions();
}

void RunsPage::enable_actions() {
  const auto run = std::ranges::find(runs_, table_->selected_key().toStdString(), &RunRecord::name);
  const bool live = run != runs_.end() && is_live(run->status);
  resume_->setVisible(run != runs_.end() &&
                      (run->status == RunStatus::interrupted || run->status == RunStatus::stopped));
  const int place = run == runs_.end() ? 0 : session_.queue->place_of(run->name);
  for (QPushButton* mover : {earlier_, later_}) mover->setVisible(place > 0);
  earlier_->setEnabled(place > 1);
  later_->setEnabled(place > 0 && place < session_.queue->size());
  open_->setEnabled(run != runs_.end());
  remove_->setEnabled(run != runs_.end() && !live);
  remove_->setToolTip(live ? tr("Stop the run before removing it.") : QString());
}

void RunsPage::move_in_queue(int by) {
  session_.queue->move(table_->selected_key().toStdString(), by);
  show_runs(std::vector(runs_));
}

void RunsPage::open_snapshot() {
  ask_for_folder(this, tr("Open a snapshot's folder"), [this](const QString& folder) {
    banner()->dismiss();
    change_job_->add(
        [workbench = session_.workbench, folder](const Progress& progress) {
          return workbench->adopt_snapshot(to_path(folder), {}, progress).name;
        },
        [this](const std::string& run) { emit run_opened(to_qt(run)); });
  });
}

void RunsPage::remove() {
  const QString run = table_->selected_key();
  session_.queue->remove(run.toStdString());
  change_job_->add(
      [workbench = session_.workbench, run](const Progress&) { return workbench->remove_run(run.toStdString()); },
      [this, run](const fs::path& trashed) {
        empty_trash();
        trashed_ = trashed;
        banner()->show_message(Tone::quiet, tr("Removed “%1” with its snapshots.").arg(run),
                               {tr("Undo"), [this] { undo_removal(); }});
        emit run_removed(run);
        reload();
      });
}

void RunsPage::undo_removal() {
  change_job_->add([workbench = session_.workbench,
                    trashed = std::exchange(trashed_, {})](const Progress&) { workbench->undo_remove_run(trashed); },
                   [this] { reload(); });
}

void RunsPage::empty_trash() {
  if (trashed_.empty()) return;
  change_job_->add([workbench = session_.workbench, trashed = std::exchange(trashed_, {})](
                       const Progress&) { workbench->discard_removed_run(trashed); },
                   [] {});
}

}  // namespace ty::ui
