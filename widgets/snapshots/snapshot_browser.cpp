#include "widgets/snapshots/snapshot_browser.h"

#include <QMenu>
#include <ranges>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/job.h"
#include "widgets/runs/run_words.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

Row snapshot_row(const SnapshotInfo& snapshot, bool verified, bool best) {
  Cell state{.text = SnapshotBrowser::tr("Not verified"), .tone = Tone::quiet};
  if (verified) state = {.text = SnapshotBrowser::tr("Verified"), .tone = Tone::good};
  if (!snapshot.ok)
    state = {.text = SnapshotBrowser::tr("Damaged: %1").arg(translated(snapshot.problem)), .tone = Tone::bad};
  if (snapshot.later_format) state = {.text = translated(snapshot.problem), .tone = Tone::warning};
  const SnapshotHeader& header = snapshot.header;
  state.text = dotted({state.text, best ? SnapshotBrowser::tr("Best") : QString(),
                       snapshot.finished ? SnapshotBrowser::tr("Finished model") : QString(),
                       snapshot.pinned ? SnapshotBrowser::tr("Pinned") : QString()});
  return {QString::number(header.step),
          {{integer_text(header.step), static_cast<qlonglong>(header.step)},
           {seconds_text(header.train_seconds), header.train_seconds},
           {metric_text(header.metrics, "loss")},
           {bytes_text(snapshot.bytes), static_cast<qlonglong>(snapshot.bytes)},
           {snapshot.created_unix_ms > 0 ? time_text(snapshot.created_unix_ms) : no_value(),
            static_cast<qlonglong>(snapshot.created_unix_ms), Tone::quiet},
           state}};
}

std::vector<SnapshotInfo> verify_each(const std::vector<SnapshotInfo>& snapshots, const Progress& progress) {
  std::vector<SnapshotInfo> results;
  for (const SnapshotInfo& snapshot : snapshots) {
    const auto overall = [&](const Text& stage, double fraction) {
      progress.report(stage, (static_cast<double>(results.size()) + fraction) / static_cast<double>(snapshots.size()));
    };
    SnapshotInfo result = verify_snapshot(snapshot.path, {progress.stop, overall});
    // A live run may have pruned it meanwhile, which is no damage.
    if (result.ok || fs::exists(snapshot.path)) results.push_back(std::move(result));
  }
  return results;
}

}  // namespace

SnapshotBrowser::SnapshotBrowser(const Session& session, std::string run, Banner* banner)
    : session_(session),
      run_(std::move(run)),
      banner_(banner),
      job_(new Job(this)),
      table_(new Table("snapshots", {{tr("Step"), 80, true},
                                     {tr("Trained for"), 96, true},
                                     {tr("Loss"), 72, true},
                                     {tr("Size"), 88, true},
                                     {tr("Taken"), 136, true},
                                     {tr("State")}})) {
  verify_all_ = make_button("verify_all", tr("Verify all"), ButtonLook::flat, [this] { verify(snapshots_); });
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
  for_any_ = {add("verify", tr("Verify"), [this] { verify({*selected()}); }),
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

void SnapshotBrowser::show_snapshots(std::vector<SnapshotInfo> snapshots) {
  snapshots_ = std::move(snapshots);
  for (SnapshotInfo& snapshot : snapshots_) {
    const auto result = verified_.find({snapshot.path, snapshot.created_unix_ms});
    if (result == verified_.end() || !snapshot.ok) continue;
    snapshot.ok = result->second.ok;
    snapshot.problem = result->second.problem;
  }
  const SnapshotInfo* best = snapshots_.size() > 1 ? best_snapshot(snapshots_) : nullptr;
  std::vector<Row> rows;
  for (const SnapshotInfo& snapshot : std::views::reverse(snapshots_)) {
    rows.push_back(
        snapshot_row(snapshot, verified_.contains({snapshot.path, snapshot.created_unix_ms}), &snapshot == best));
  }
  table_->set_rows(rows);
  if (selected() == nullptr) table_->select({});
  enable_tools();
}

void SnapshotBrowser::choose(int64_t step) { table_->select(QString::number(step)); }

int64_t SnapshotBrowser::chosen_step() const {
  return isVisible() && selected() != nullptr ? selected()->header.step : -1;
}

const SnapshotInfo* SnapshotBrowser::selected() const {
  const auto found = std::ranges::find(snapshots_, table_->selected_key(),
                                       [](const SnapshotInfo& one) { return QString::number(one.header.step); });
  return found == snapshots_.end() ? nullptr : &*found;
}

void SnapshotBrowser::enable_tools() {
  const bool ready = selected() != nullptr && !job_->busy();
  verify_all_->setEnabled(ready);
  restore_->setEnabled(ready && selected()->ok);
  for (QAction* action : for_any_) action->setEnabled(ready);
  for (QAction* action : for_good_) action->setEnabled(ready && selected()->ok);
  pin_->setText(ready && selected()->pinned ? tr("Unpin") : tr("Pin"));
}

void SnapshotBrowser::verify(const std::vector<SnapshotInfo>& snapshots) {
  job_->replace(
      [workbench = session_.workbench, run = run_, snapshots](const Progress& progress) {
        return std::pair(verify_each(snapshots, progress), workbench->check_data_if_possible(run, progress));
      },
      [this](const auto& found) { show_verified(found.first, found.second); });
}

void SnapshotBrowser::show_verified(const std::vector<SnapshotInfo>& results, const DataCheck& data) {
  QStringList lines;
  int64_t newest_damaged = -1;
  for (const SnapshotInfo& result : results) {
    verified_[{result.path, result.created_unix_ms}] = result;
    if (result.ok) continue;
    newest_damaged = result.header.step;
    lines << tr("The snapshot at step %1 is damaged: %2")
                 .arg(integer_text(result.header.step), translated(result.problem));
  }
  show_snapshots(snapshots_);
  Remedy remedy;
  for (const SnapshotInfo& other : snapshots_) {
    const int64_t step = other.header.step;
    if (!other.ok || step >= newest_damaged) continue;
    remedy = {tr("Restore step %1…").arg(integer_text(step)), [this, step] { emit restore_requested(step); }};
  }
  const Tone tone = !lines.isEmpty() ? Tone::bad : (data.reason.empty() ? Tone::good : Tone::warning);
  if (lines.isEmpty()) lines << tr("Every byte is as it was written, and every number is finite.");
  lines << (data.reason.empty() ? tr("The dataset still matches.") : translated(data.reason));
  banner_->show_message(tone, lines.join(tone == Tone::bad ? '\n' : ' '), remedy);
}

void SnapshotBrowser::toggle_pin() {
  job_->replace([workbench = session_.workbench, run = run_, snapshot = *selected()](
                    const Progress&) { return workbench->set_pinned(run, snapshot.header.step, !snapshot.pinned); },
                [this](const std::vector<Text>& notices) {
                  if (!notices.empty()) banner_->show_message(Tone::quiet, translated(notices));
                });
}

void SnapshotBrowser::copy_to_folder() {
  ask_for_folder(this, tr("Copy the snapshot to"), [this, step = chosen_step()](const QString& folder) {
    job_->replace(
        [workbench = session_.workbench, run = run_, step, folder](const Progress& progress) {
          return workbench->copy_snapshot_to(run, step, to_path(folder), progress);
        },
        [this](const fs::path& copy) {
          banner_->show_message(
              Tone::good, tr("Wrote %1. On any computer, “Open a snapshot…” makes a run of it.").arg(to_qt(copy)));
        });
  });
}

void SnapshotBrowser::offer_deletion() {
  const int64_t step = chosen_step();
  const auto remove = [this, step] {
    job_->replace([workbench = session_.workbench, run = run_,
                   step](const Progress& progress) { workbench->remove_snapshot(run, step, progress); },
                  [] {});
  };
  banner_->show_message(Tone::warning,
                        tr("Delete the snapshot at step %1? It cannot be brought back.").arg(integer_text(step)),
                        {tr("Delete"), remove});
}

}  // namespace ty::ui
