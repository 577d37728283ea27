#include "engine/runner/snapshots.h"

#include <ranges>

#include "engine/schema/common.pb.h"
#include "engine/workspace/naming.h"

namespace ty {

SnapshotPolicy snapshot_policy(const RunSpec& spec) {
  const auto& common = spec.settings.as<proto::CommonSettings>();
  return {common.snapshot_every_steps(), common.snapshot_every_seconds(), common.keep_snapshots(),
          common.staging_mib() << 20};
}

fs::path snapshot_place(const RunFolder& folder) {
  fs::path place = folder.snapshot_places().back();
  // Making it again would hide the snapshots on a disk that is only not mounted.
  if (std::error_code absent; place != folder.snapshots() && !fs::is_directory(place, absent)) {
    throw WriteError({place}, TY_TEXT("The run's snapshot folder is gone. Connect its disk, or use another folder."));
  }
  return place;
}

Text set_aside_snapshots(const RunFolder& folder, int64_t step) {
  const int64_t now = now_unix_ms();
  Text notice;
  for (std::vector<SnapshotInfo> all; !(all = folder.all_snapshots()).empty() && all.back().header.step > step;) {
    const fs::path place = set_snapshot_aside(all.back().path, now);
    notice = {TY_TEXT("The later snapshots were moved to {0}. Open one from there, or delete the folder."), place};
  }
  return notice;
}

std::optional<Error> missing_newest(const RunFolder& folder) {
  if (const fs::path place = folder.absent_place(); !place.empty()) {
    return Error(
        {place},
        TY_TEXT(
            "The run's newest snapshots are in this folder, which is out of reach. Connect its disk, or choose an earlier snapshot by its step."));
  }
  // The status is read first, since a run that finishes meanwhile has stored its snapshot before.
  const RunRecord record = folder.record();
  const std::vector<SnapshotInfo> snapshots = folder.readable_snapshots();
  if (record.status != RunStatus::finished || snapshots.empty() || snapshots.back().header.step >= record.step)
    return std::nullopt;
  return Error(
      TY_TEXT(
          "The snapshot that the run finished with, at step {0}, is gone. Resume the run to train it again, or choose an earlier snapshot by its step."),
      record.step);
}

const SnapshotInfo& snapshot_at(const std::vector<SnapshotInfo>& snapshots, int64_t step) {
  std::vector<std::string> steps;
  for (const SnapshotInfo& snapshot : snapshots) {
    if (snapshot.header.step == step) return snapshot;
    steps.push_back(std::to_string(snapshot.header.step));
  }
  if (steps.empty()) throw InputError(TY_TEXT("This run has no snapshot yet. Train it first."));
  throw InputError(TY_TEXT("This run has no snapshot at step {0}. It has these steps: {1}."), step, joined(steps));
}

std::optional<LoadedSnapshot> load_good_snapshot(const RunFolder& folder, const Progress& progress,
                                                 std::vector<Text>& notices, int64_t before) {
  std::vector<SnapshotInfo> snapshots = folder.all_snapshots();
  std::erase_if(snapshots, [before](const SnapshotInfo& snapshot) { return snapshot.header.step >= before; });
  if (snapshots.empty()) return std::nullopt;
  Text newest_problem;
  for (const SnapshotInfo& snapshot : std::views::reverse(snapshots)) {
    try {
      return load_snapshot(snapshot.path, progress);
    } catch (const Cancelled&) {
      throw;
    } catch (const LaterFormat&) {
      throw;
    } catch (const Error& damage) {
      // A running owner may have pruned it since the listing, and then there are newer ones.
      if (!fs::exists(snapshot.path)) return load_good_snapshot(folder, progress, notices, before);
      if (newest_problem.empty()) newest_problem = damage.text();
      notices.emplace_back(TY_TEXT("The snapshot at step {0} is damaged and was skipped. {1}"), snapshot.header.step,
                           damage.text());
    }
  }
  throw Error(
      {snapshots.back().path.parent_path()},
      TY_TEXT(
          "Every snapshot of this run is damaged. To train it from the start, move this folder away. The newest: {0}"),
      newest_problem);
}

LoadedSnapshot require_snapshot(const RunFolder& folder, std::optional<int64_t> step, const Progress& progress,
                                std::vector<Text>& notices) {
  if (!step) {
    if (const std::optional<Error> missing = missing_newest(folder)) throw Error(*missing);
    std::optional<LoadedSnapshot> newest = load_good_snapshot(folder, progress, notices);
    if (!newest) throw InputError(TY_TEXT("This run has no snapshot yet. Train it first."));
    return std::move(*newest);
  }
  const std::vector<SnapshotInfo> snapshots = folder.all_snapshots();
  const fs::path path = snapshot_at(snapshots, *step).path;
  try {
    return load_snapshot(path, progress);
  } catch (const Cancelled&) {
    throw;
  } catch (const LaterFormat&) {
    throw;
  } catch (const Error& damage) {
    for (const SnapshotInfo& other : std::views::reverse(snapshots)) {
      if (other.header.step >= *step || !verify_snapshot(other.path, progress).ok) continue;
      throw Error({path}, TY_TEXT("{0} The one before it, at step {1}, is good."), damage.text(), other.header.step);
    }
    throw;
  }
}

}  // namespace ty
