#include "widgets/snapshots/snapshot_browser.h"

#include <QMenu>
#include <ranges>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/runs/run_words.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

Row snapshot_row(const api::Snapshot& snapshot, bool verified) {
  Cell state{.text = SnapshotBrowser::tr("Not verified"), .tone = Tone::quiet};
  if (verified) state = {.text = SnapshotBrowser::tr("Verified"), .tone = Tone::good};
  if (!snapshot.ok())
    state = {.text = SnapshotBrowser::tr("Damaged: %1").arg(translated(snapshot.problem())), .tone = Tone::bad};
  if (snapshot.later_format()) state = {.text = translated(snapshot.problem()), .tone = Tone::warning};
  state.text = dotted({state.text, snapshot.best() && snapshot.ok() ? SnapshotBrowser::tr("Best") : QString(),
                       snapshot.finished() ? SnapshotBrowser::tr("Finished model") : QString(),
                       snapshot.pinned() ? SnapshotBrowser::tr("Pinned") : QString()});
  return {QString::number(snapshot.step()),
          {{integer_text(snapshot.step()), static_cast<qlonglong>(snapshot.step())},
           {seconds_text(snapshot.train_seconds()), snapshot.train_seconds()},
           {metric_text(snapshot.metrics(), "loss")},
           {bytes_text(snapshot.bytes()), static_cast<qlonglong>(snapshot.bytes())},
           {snapshot.created_unix_ms() > 0 ? time_text(snapshot.created_unix_ms()) : no_value(),
            static_cast<qlonglong>(snapshot.created_unix_ms()), Tone::quiet},
           state}};
}

}  // namespace

SnapshotBrowser::SnapshotBrowser(const Session& session, std::string run, Banner* banner)
    : session_(session),
      run_(std::move(run)),
      banner_(banner),
      table_(new Table("snapshots", {{tr("Step"), 80, true},
                                     {tr("Trained for"), 96, true},
                                     {tr("Loss"), 72, true},
                                     {tr("Size"), 88, true},
                                     {tr("Taken"), 136, true},
                                     {tr("State")}})) {
  verify_all_ = make_button("verify_all", tr("Verify all"), ButtonLook::flat, [this] { verify({}); });
  restore_ =
      make_button("restore", tr("Restore…"), ButtonLook::flat, [this] { emit restore_requested(chosen_step()); });
  tools_ = make_box(row(0, {verify_all_, restore_, make_menu_button()}));
  table_->set_placeholder(tr("No snapshot yet. One is taken at intervals, and when the run stops or finishes."));
  setLayout(column(4, {{table_, 1}, new BusyBar(job_)}));
  enable_tools();

  banner->show_failures_of(job_);
  connect(job_, &Job::busy_changed, this, &SnapshotBrowser::enable_tools);
  connect(table_, &Table::selection_changed, this, &SnapshotBrowser::enable_tools);
  connect(table_, &Table::opened, this, [this](const QString& step) { emit contents_requested(step.toLongLong()); });
}

QPushButton* SnapshotBrowser::make_menu_button() {
  auto* menu = new QMenu(this);
  const auto add = [this, menu](const char* name, const QString& text, const std::function<void()>& act) {
    QAction* action = menu->addAction(text, this, act);
    action->setObjectName(name);
    return action;
  };
  take_ = add("take_snapshot", tr("Take one now"), [this] { emit snapshot_requested(); });
  menu->addSeparator();
  for_good_ = {add("show_tensors", tr("Show tensors"), [this] { emit contents_requested(chosen_step()); }),
               add("compare", tr("Compare…"), [this] { emit comparison_requested(chosen_step()); }),
               add("export_model", tr("Export its model…"), [this] { emit export_requested(chosen_step()); }),
               add("copy_snapshot", tr("Copy to a folder…"), [this] { copy_to_folder(); })};
  menu->addSeparator();
  for_any_ = {add("verify", tr("Verify"), [this] { verify(selected()->step()); }),
              pin_ = add("pin", tr("Pin"), [this] { toggle_pin(); }),
              add("delete_snapshot", tr("Delete…"), [this] { offer_deletion(); })};
  table_->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(table_, &QWidget::customContextMenuRequested, menu,
          [this, menu](const QPoint& place) { menu->popup(table_->viewport()->mapToGlobal(place)); });
  QPushButton* more = make_button("more", tr("More"), ButtonLook::flat, [] {});
  attach_menu(more, menu);
  return more;
}

void SnapshotBrowser::set_live(bool live) { take_->setVisible(live); }

void SnapshotBrowser::set_compact(bool compact) { verify_all_->setHidden(compact); }

void SnapshotBrowser::show_snapshots(Repeated<api::Snapshot> snapshots) {
  snapshots_ = std::move(snapshots);
  for (api::Snapshot& snapshot : snapshots_) {
    const auto result = verified_.find({snapshot.path(), snapshot.created_unix_ms()});
    if (result == verified_.end() || !snapshot.ok()) continue;
    snapshot.set_ok(result->second.ok());
    *snapshot.mutable_problem() = result->second.problem();
  }
  std::vector<Row> rows;
  for (const api::Snapshot& snapshot : std::views::reverse(snapshots_)) {
    rows.push_back(snapshot_row(snapshot, verified_.contains({snapshot.path(), snapshot.created_unix_ms()})));
  }
  table_->set_rows(rows);
  if (selected() == nullptr) table_->select({});
  enable_tools();
}

void SnapshotBrowser::choose(int64_t step) { table_->select(QString::number(step)); }

int64_t SnapshotBrowser::chosen_step() const { return isVisible() && selected() != nullptr ? selected()->step() : -1; }

const api::Snapshot* SnapshotBrowser::selected() const {
  const auto found = std::ranges::find(snapshots_, table_->selected_key(),
                                       [](const api::Snapshot& one) { return QString::number(one.step()); });
  return found == snapshots_.end() ? nullptr : &*found;
}

void SnapshotBrowser::enable_tools() {
  const bool ready = selected() != nullptr && !job_->busy();
  verify_all_->setEnabled(ready);
  restore_->setEnabled(ready && selected()->ok());
  for (QAction* action : for_any_) action->setEnabled(ready);
  for (QAction* action : for_good_) action->setEnabled(ready && selected()->ok());
  pin_->setText(ready && selected()->pinned() ? tr("Unpin") : tr("Pin"));
}

void SnapshotBrowser::verify(std::optional<int64_t> step) {
  job_->replace(session_.request(&SnapshotService::verify, run_ref(run_, step)),
                [this](const api::Verification& found) { show_verified(found); });
}

void SnapshotBrowser::show_verified(const api::Verification& found) {
  QStringList lines;
  int64_t newest_damaged = -1;
  for (const api::Snapshot& result : found.snapshots()) {
    verified_[{result.path(), result.created_unix_ms()}] = result;
    if (result.ok()) continue;
    newest_damaged = result.step();
    lines
        << tr("The snapshot at step %1 is damaged: %2").arg(integer_text(result.step()), translated(result.problem()));
  }
  show_snapshots(snapshots_);
  Remedy remedy;
  for (const api::Snapshot& other : snapshots_) {
    const int64_t step = other.step();
    if (!other.ok() || step >= newest_damaged) continue;
    remedy = {tr("Restore step %1…").arg(integer_text(step)), [this, step] { emit restore_requested(step); }};
  }
  const QString data_problem = translated(found.data_problem());
  const Tone tone = !lines.isEmpty() ? Tone::bad : (data_problem.isEmpty() ? Tone::good : Tone::warning);
  if (lines.isEmpty()) lines << tr("Every byte is as it was written, and every number is finite.");
  lines << (data_problem.isEmpty() ? tr("The dataset still matches.") : data_problem);
  banner_->show_message(tone, lines.join(tone == Tone::bad ? '\n' : ' '), remedy);
}

void SnapshotBrowser::toggle_pin() {
  auto request = request_about<api::PinRequest>(run_ref(run_, selected()->step()));
  request.set_pinned(!selected()->pinned());
  job_->replace(session_.request(&SnapshotService::pin, request), [this](const std::vector<Text>& notices) {
    if (!notices.empty()) banner_->show_message(Tone::quiet, translated(notices));
  });
}

void SnapshotBrowser::copy_to_folder() {
  ask_for_folder(this, tr("Copy the snapshot to"), [this, step = chosen_step()](const QString& folder) {
    auto request = request_about<api::FolderRequest>(run_ref(run_, step));
    request.set_folder(folder.toStdString());
    job_->replace(session_.request(&SnapshotService::copy_to, request), [this](const api::Files& copy) {
      banner_->show_message(
          Tone::good, tr("Wrote %1. On any computer, “Open a snapshot…” makes a run of it.").arg(to_qt(copy.files(0))));
    });
  });
}

void SnapshotBrowser::offer_deletion() {
  const int64_t step = chosen_step();
  const auto remove = [this, step] {
    job_->replace(session_.request(&SnapshotService::remove, run_ref(run_, step)), [] {});
  };
  banner_->show_message(Tone::warning,
                        tr("Delete the snapshot at step %1? It cannot be brought back.").arg(integer_text(step)),
                        {tr("Delete"), remove});
}

}  // namespace ty::ui
