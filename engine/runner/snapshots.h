#pragma once

// When a run takes snapshots, and which one it goes on from.

#include <exception>
#include <optional>
#include <vector>

#include "engine/family/spec.h"
#include "engine/workspace/run_folder.h"

namespace ty {

struct SnapshotPolicy {
  int64_t every_steps = 0;   ///< 0 for never.
  double every_seconds = 0;  ///< 0 for never.
  int64_t keep = 1;
  int64_t staging_bytes = 0;
};

SnapshotPolicy snapshot_policy(const RunSpec& spec);

/// Where the next snapshot goes. Throws WriteError if that is a folder of the person's choice, and it is gone.
fs::path snapshot_place(const RunFolder& folder);

/// Moves those after `step` into a subfolder, where the run does not see them. Returns a notice, if there were any.
Text set_aside_snapshots(const RunFolder& folder, int64_t step);

/// Why the newest snapshot that can be seen is not the run's newest: a disk is absent, or the model that it finished
/// with is gone. Nothing if it is.
std::optional<Error> missing_newest(const RunFolder& folder);

/// Throws InputError, which lists the steps, if there is none at `step`.
const SnapshotInfo& snapshot_at(const std::vector<SnapshotInfo>& snapshots, int64_t step);

/// Loads the newest snapshot below the step `before` that verifies, with a notice for each that does not. Nothing if
/// there are none. Throws Error if none is good, and LaterFormat rather than pass over a snapshot of a later release.
std::optional<LoadedSnapshot> load_good_snapshot(const RunFolder& folder, const Progress& progress,
                                                 std::vector<Text>& notices, int64_t before = INT64_MAX);

/// Loads that at `step`, or else the newest good one. Throws InputError if there is none, and Error for damage, which
/// then names the good one before.
LoadedSnapshot require_snapshot(const RunFolder& folder, std::optional<int64_t> step, const Progress& progress,
                                std::vector<Text>& notices);

}  // namespace ty
