#include "engine/workspace/run_folder.h"

#include "engine/snapshot/snapshot.h"
#include "engine/workspace/line_file.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_owner.h"

namespace ty {
namespace {

std::string stored_status(const fs::path& folder) {
  return fs::exists(folder / run_files::kStatus) ? read_file(folder / run_files::kStatus) : std::string();
}

/// The status file is never synced, so a power cut may take it. The snapshots then tell how far the run got.
void recover_status(const fs::path& snapshots, RunRecord& record) {
  record.status = RunStatus::interrupted;
  for (const SnapshotInfo& snapshot : list_snapshots(snapshots)) {
    if (snapshot.ok) stand_at(record, snapshot.header);
  }
}

}  // namespace

RunOrigin RunFolder::origin() const { return run_files::read_origin(path_); }

RunRecord RunFolder::record() const {
  const RunOrigin fixed = origin();
  RunRecord record{.name = fixed.name,
                   .number = fixed.number,
                   .folder = path_,
                   .model = fixed.model,
                   .dataset = fixed.dataset,
                   .created_unix_ms = fixed.created_unix_ms};
  while (true) {
    const std::string bytes = stored_status(path_);
    if (!run_files::decode_status(bytes, record)) recover_status(snapshots(), record);
    const bool live = record.status == RunStatus::running || record.status == RunStatus::paused;
    if (!live || has_owner()) return record;
    // An owner that has left since the read wrote another status first. One that died did not.
    if (stored_status(path_) == bytes) break;
  }
  record.status = RunStatus::interrupted;
  record.activity = {};
  return record;
}

std::vector<MetricPoint> RunFolder::read_metrics(Cursor& cursor) const {
  std::vector<MetricPoint> points;
  const std::string text = read_whole_lines(path_ / run_files::kMetrics, cursor.offset);
  for (std::string_view lines = text; !lines.empty();) {
    if (const auto point = run_files::decode_point(take_line(lines))) points.push_back(*point);
  }
  return points;
}

std::string RunFolder::read_log(Cursor& cursor) const {
  return read_whole_lines(path_ / run_files::kLog, cursor.offset);
}

bool RunFolder::has_owner() const { return RunLock::is_held(path_); }

void RunFolder::send(RunCommand command) const {
  if (!has_owner()) throw InputError(TY_TEXT("The run \"{0}\" is not being trained now."), origin().name);
  append_lines(path_ / run_files::kCommands, run_files::encode_command(command));
}

void append_points(std::vector<MetricPoint>& curve, const std::vector<MetricPoint>& points) {
  for (const MetricPoint& point : points) {
    while (!curve.empty() && curve.back().step >= point.step) curve.pop_back();
    curve.push_back(point);
  }
}

void stand_at(RunRecord& record, const SnapshotHeader& header) {
  record.step = header.step;
  record.samples = header.samples;
  record.train_seconds = header.train_seconds;
  record.metrics = header.metrics;
}

}  // namespace ty
