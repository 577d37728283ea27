#include "widgets/snapshots/snapshot_browser.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/polling.h"
#include "widgets/runs/run_words.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

Row snapshot_row(const SnapshotInfo& snapshot, bool verified) {
  Cell state{.text = SnapshotBrowser::tr("Not verified"), .tone = Tone::quiet};
  if (verified) state = {.text = SnapshotBrowser::tr("Verified"), .tone = Tone::good};
  if (!snapshot.ok)
    state = {.text = SnapshotBrowser::tr("Damaged: %1").arg(translated(snapshot.problem)), .tone = Tone::bad};
  const SnapshotHeader& header = snapshot.header;
  return {to_qt(snapshot.path),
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
      list_job_(new Job(this)),
      work_job_(new Job(this)),
      table_(new Table("snapshots", {{tr("Step"), 96, true},
                                     {tr("Trained for"), 104, true},
                                     {tr("Loss"), 80, true},
                                     {tr("Size"), 88, true},
                                     {tr("Taken"), 136, true},
                                     {tr("State")}})) {
  take_ = make_button("take_snapshot", tr("Take one now"), ButtonLook::flat, [this] { emit snapshot_requested(); });
  verify_ = make_button("verify", tr("Verify"), ButtonLook::flat, [this] { verify({*selected()}); });
  verify_all_ = make_button("verify_all", tr("Verify all"), ButtonLook::flat, [this] { verify(snapshots_); });
  restore_ = make_button("restore", tr("Restore"), ButtonLook::flat, [this] { restore(); });
  restore_->setToolTip(tr("Makes a new run that stands at this snapshot. This run stays as it is."));
  tools_ = make_box(row(0, {take_, verify_, verify_all_, restore_}));
  table_->set_placeholder(tr("No snapshot yet. One is taken at intervals, and when the run stops or finishes."));
  setLayout(column(4, {{table_, 1}, new BusyBar(work_job_)}));
  enable_tools();

  banner->show_failures_of(work_job_);
  connect(list_job_, &Job::failed, table_, &Table::set_placeholder);
  connect(work_job_, &Job::busy_changed, this, &SnapshotBrowser::enable_tools);
  connect(table_, &Table::selection_changed, this, &SnapshotBrowser::enable_tools);
  poll_while_shown(this, 500, [this] { reload(); });
}

void SnapshotBrowser::set_live(bool live) { take_->setVisible(live); }

void SnapshotBrowser::reload() {
  if (list_job_->busy()) return;
  list_job_->add([workbench = session_.workbench,
                  run = run_](const Progress&) { return list_snapshots(workbench->run_folder(run).snapshots()); },
                 [this](const std::vector<SnapshotInfo>& snapshots) {
                   snapshots_.assign(snapshots.rbegin(), snapshots.rend());
                   show_snapshots();
                 });
}

void SnapshotBrowser::show_snapshots() {
  std::vector<Row> rows;
  for (SnapshotInfo& snapshot : snapshots_) {
    const auto result = verified_.find({snapshot.path, snapshot.created_unix_ms});
    if (result != verified_.end() && snapshot.ok) snapshot = result->second;
    rows.push_back(snapshot_row(snapshot, result != verified_.end()));
  }
  table_->set_rows(rows);
  if (selected() == nullptr) table_->select({});
  enable_tools();
}

const SnapshotInfo* SnapshotBrowser::selected() const {
  const auto found = std::ranges::find(snapshots_, to_path(table_->selected_key()), &SnapshotInfo::path);
  return found == snapshots_.end() ? nullptr : &*found;
}

void SnapshotBrowser::enable_tools() {
  const bool ready = selected() != nullptr && !work_job_->busy();
  verify_->setEnabled(ready);
  verify_all_->setEnabled(ready);
  restore_->setEnabled(ready && selected()->ok);
}

void SnapshotBrowser::verify(const std::vector<SnapshotInfo>& snapshots) {
  work_job_->replace([snapshots](const Progress& progress) { return verify_each(snapshots, progress); },
                     [this](const std::vector<SnapshotInfo>& results) { show_verified(results); });
}

void SnapshotBrowser::show_verified(const std::vector<SnapshotInfo>& results) {
  QStringList damage;
  for (const SnapshotInfo& result : results) {
    verified_[{result.path, result.created_unix_ms}] = result;
    if (!result.ok)
      damage << tr("The snapshot at step %1 is damaged: %2")
                    .arg(integer_text(result.header.step), translated(result.problem));
  }
  banner_->show_message(Tone::bad, damage.join('\n'));
  show_snapshots();
}

void SnapshotBrowser::restore() {
  const int64_t step = selected()->header.step;
  work_job_->replace([workbench = session_.workbench, run = run_,
                      step](const Progress& progress) { return workbench->restore(run, step, {}, progress).name; },
                     [this, step](const std::string& new_run) {
                       emit restored(
                           to_qt(new_run),
                           tr("This new run stands where “%1” stood at step %2.").arg(to_qt(run_), integer_text(step)));
                     });
}

}  // namespace ty::ui
