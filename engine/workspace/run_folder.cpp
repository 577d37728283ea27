#include "engine/workspace/run_folder.h"

#include <unistd.h>

#include <algorithm>
#include <ranges>

#include "engine/workspace/line_file.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/owner_mailbox.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_owner.h"
#include "engine/workspace/snapshot_places.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

constexpr size_t kMostTags = 50;
constexpr size_t kMostNoteBytes = 64 << 10;

/// A file that another machine replaces in mid-read fails as stale, and the next attempt reads the new one.
std::string stored_or_empty(const fs::path& file) {
  for (int attempts = 3;;) {
    try {
      return fs::exists(file) ? read_file(file) : std::string();
    } catch (const InputError&) {
      if (--attempts == 0) throw;
    }
  }
}

std::string stored_status(const fs::path& folder) { return stored_or_empty(folder / run_files::kStatus); }

std::vector<MetricPoint> points_in(std::string_view lines) {
  std::vector<MetricPoint> points;
  while (!lines.empty()) {
    if (auto point = run_files::decode_point(take_line(lines))) points.push_back(std::move(*point));
  }
  return points;
}

/// The status file is never synced, so a power cut may take it. The snapshots then tell how far the run got.
void recover_status(const RunFolder& folder, RunRecord& record) {
  record.status = RunStatus::interrupted;
  for (const SnapshotInfo& snapshot : folder.readable_snapshots()) {
    if (snapshot.ok) stand_at(record, snapshot.header);
  }
}

std::vector<SnapshotInfo> list_if_readable(const fs::path& place) {
  try {
    return list_snapshots(place);
  } catch (const Error&) {
    return {};
  }
}

/// The copy that owns the place may have trained on since the two parted.
void drop_those_of_a_copy(const RunFolder& run, std::vector<SnapshotInfo>& snapshots) {
  RunRecord own;
  if (!run_files::decode_status(stored_status(run.path()), own)) return;
  std::erase_if(snapshots, [&](const SnapshotInfo& snapshot) {
    return snapshot.header.step > own.step || snapshot.header.train_seconds > own.train_seconds;
  });
}

std::vector<SnapshotInfo> merged_listings(const RunFolder& run, bool last_must_be_readable) {
  const std::vector<fs::path> places = run.snapshot_places();
  std::map<int64_t, SnapshotInfo> by_step;
  for (const fs::path& place : places) {
    // A place that was left because it failed must not hide the good ones.
    const bool needed = last_must_be_readable && place == places.back();
    std::vector<SnapshotInfo> listed = needed ? list_snapshots(place) : list_if_readable(place);
    if (place != run.snapshots() && belongs_to_a_copy(run, place)) drop_those_of_a_copy(run, listed);
    for (SnapshotInfo& snapshot : listed) {
      const auto [known, added] = by_step.try_emplace(snapshot.header.step, snapshot);
      if (!added && snapshot.created_unix_ms >= known->second.created_unix_ms) known->second = std::move(snapshot);
    }
  }
  std::vector<SnapshotInfo> snapshots;
  snapshots.reserve(by_step.size());
  for (auto& entry : by_step) snapshots.push_back(std::move(entry.second));
  return snapshots;
}

}  // namespace

RunOrigin RunFolder::origin() const { return run_files::read_origin(path_); }

std::vector<fs::path> RunFolder::snapshot_places() const {
  if (const auto mailbox = OwnerMailbox::find(path_)) {
    const std::scoped_lock lock(mailbox->mutex);
    if (!mailbox->snapshot_places.empty()) return mailbox->snapshot_places;
  }
  int64_t start = 0;
  const std::string text = read_whole_lines(path_ / run_files::kPlaces, start);
  std::vector<fs::path> places;
  // The run's own folder is stored as a relative path, so that the workspace can move.
  for (std::string_view lines = text; !lines.empty();) places.push_back(path_ / take_line(lines));
  if (std::ranges::count(places, snapshots()) == 0) places.insert(places.begin(), snapshots());
  return places;
}

std::vector<SnapshotInfo> RunFolder::all_snapshots() const { return merged_listings(*this, true); }

std::vector<SnapshotInfo> RunFolder::readable_snapshots() const { return merged_listings(*this, false); }

fs::path RunFolder::absent_place() const {
  const std::vector<fs::path> places = snapshot_places();
  if (places.size() == 1) return {};
  const std::vector<SnapshotInfo> seen = readable_snapshots();
  RunRecord stored{.step = INT64_MAX};
  run_files::decode_status(stored_status(path_), stored);
  if ((seen.empty() ? 0 : seen.back().header.step) >= stored.step) return {};
  for (const fs::path& place : std::views::reverse(places)) {
    if (!seen.empty() && seen.back().path.parent_path() == place) break;
    if (place != snapshots() && ::access(place.c_str(), R_OK | X_OK) != 0) return place;
  }
  return {};
}

RunRecord RunFolder::record() const {
  if (const auto mailbox = OwnerMailbox::find(path_)) {
    std::unique_lock lock(mailbox->mutex);
    if (mailbox->record) {
      RunRecord live = *mailbox->record;
      lock.unlock();
      live.notes = notes();  // Others write them while the run trains.
      return live;
    }
  }
  const RunOrigin fixed = origin();
  RunRecord record{.name = fixed.name,
                   .number = fixed.number,
                   .folder = path_,
                   .model = fixed.model,
                   .dataset = fixed.dataset,
                   .created_unix_ms = fixed.created_unix_ms,
                   .fingerprint = fixed.fingerprint,
                   .program_version = fixed.program_version,
                   .sweep = fixed.sweep,
                   .notes = notes()};
  while (true) {
    const std::string bytes = stored_status(path_);
    if (!run_files::decode_status(bytes, record)) recover_status(*this, record);
    const bool live = record.status == RunStatus::running || record.status == RunStatus::paused;
    if (!live || has_owner()) return record;
    // An owner that has left since the read wrote another status first. One that died did not.
    if (stored_status(path_) == bytes) break;
  }
  record.status = RunStatus::interrupted;
  record.activity = {};
  record.waits_to_save = false;
  return record;
}

std::vector<MetricPoint> RunFolder::read_metrics(Cursor& cursor) const {
  return points_in(read_whole_lines(path_ / run_files::kMetrics, cursor.offset));
}

bool RunFolder::follow_curve(Cursor& cursor, std::vector<MetricPoint>& curve, const Progress& progress) const {
  constexpr size_t kPieceBytes = 1 << 20;
  constexpr size_t kMostPoints = 40'000;
  constexpr int64_t kParts = 5000;
  for (bool changed = false;; changed = true) {
    progress.throw_if_cancelled();
    const std::string lines = read_whole_lines(path_ / run_files::kMetrics, cursor.offset, kPieceBytes);
    if (lines.empty()) return changed;
    append_points(curve, points_in(lines));
    if (curve.size() > kMostPoints) thin_curve(curve, kParts);
  }
}

RunNotes RunFolder::notes() const { return run_files::decode_notes(stored_or_empty(path_ / run_files::kNotes)); }

void RunFolder::edit_notes(const std::function<void(RunNotes&)>& edit) const {
  const WorkspaceLock lock(path_.parent_path().parent_path());
  // This throws if the run has been removed meanwhile.
  origin();
  RunNotes notes = this->notes();
  edit(notes);
  std::vector<std::string> tags;
  for (const std::string& tag : split_at(joined(notes.tags, ","), ',')) {
    if (std::ranges::count(tags, tag) == 0) tags.push_back(checked_name(tag));
    if (tags.size() > kMostTags) throw InputError(TY_TEXT("A run has at most {0} tags. Leave some out."), kMostTags);
  }
  if (notes.note.size() > kMostNoteBytes) {
    throw InputError(TY_TEXT("This note takes {0} bytes. Shorten it to at most {1}."), notes.note.size(),
                     kMostNoteBytes);
  }
  notes.tags = std::move(tags);
  write_file(path_ / run_files::kNotes, run_files::encode_notes(notes));
}

std::string RunFolder::read_log(Cursor& cursor) const {
  return read_whole_lines(path_ / run_files::kLog, cursor.offset);
}

bool RunFolder::has_owner() const { return OwnerMailbox::find(path_) || RunLock::is_held(path_); }

void RunFolder::send(RunCommand command, const fs::path& folder) const {
  if (const auto mailbox = OwnerMailbox::find(path_)) {
    const std::scoped_lock lock(mailbox->mutex);
    mailbox->orders.push_back({command, folder});
    return;
  }
  if (!has_owner()) throw InputError(TY_TEXT("The run \"{0}\" is not being trained now."), origin().name);
  append_to_file(path_ / run_files::kCommands, run_files::encode_order({command, folder}));
}

std::vector<RunOrder> RunFolder::read_orders(Cursor& cursor) const {
  std::vector<RunOrder> orders;
  const std::string text = read_whole_lines(path_ / run_files::kCommands, cursor.offset);
  for (std::string_view lines = text; !lines.empty();) {
    if (const auto order = run_files::decode_order(take_line(lines))) orders.push_back(*order);
  }
  return orders;
}

void append_points(std::vector<MetricPoint>& curve, const std::vector<MetricPoint>& points) {
  for (const MetricPoint& point : points) {
    while (!curve.empty() && curve.back().step >= point.step) curve.pop_back();
    curve.push_back(point);
  }
}

void thin_curve(std::vector<MetricPoint>& curve, int64_t parts) {
  constexpr ptrdiff_t kNewest = 100;
  if (std::ssize(curve) <= kNewest + 3 * parts) return;
  const auto newest = curve.end() - kNewest;
  const auto origin = static_cast<double>(curve.front().step);
  const double width = (static_cast<double>(newest->step) - origin) / static_cast<double>(parts);
  const auto part_of = [&](const MetricPoint& point) {
    return static_cast<int64_t>((static_cast<double>(point.step) - origin) / std::max(width, 1.0));
  };
  std::vector<MetricPoint> kept;
  for (auto first = curve.begin(); first != newest;) {
    const auto end =
        std::find_if(first, newest, [&, part = part_of(*first)](const auto& one) { return part_of(one) != part; });
    const auto [low, high] = std::ranges::minmax_element(first, end, {}, &MetricPoint::loss);
    auto validated = low;
    for (auto at = first; at != end; ++at) {
      if (!at->validation.empty()) validated = at;
    }
    for (; first != end; ++first) {
      if (first == low || first == high || first == validated || kept.empty()) kept.push_back(std::move(*first));
    }
  }
  kept.insert(kept.end(), newest, curve.end());
  curve = std::move(kept);
}

void stand_at(RunRecord& record, const SnapshotHeader& header) {
  record.step = header.step;
  record.samples = header.samples;
  record.train_seconds = header.train_seconds;
  record.metrics = header.metrics;
  record.score.reset();
}

}  // namespace ty
