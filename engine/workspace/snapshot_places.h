#pragma once

// A place is a folder elsewhere that a run's snapshots were redirected to. A copy of the run has the same list of
// places, so each place names the one folder that may change it.

#include <vector>

#include "engine/workspace/run_folder.h"

namespace ty {

class RunOwner;

/// Returns a place of the run's own at `wish`, or beside it if that is another's. Throws WriteError.
fs::path make_snapshot_place(const RunFolder& run, const fs::path& wish);

/// Whether the place belongs to another copy of the run, whose later snapshots are not this run's.
bool belongs_to_a_copy(const RunFolder& run, const fs::path& place);

/// Whether the folder is some run's place.
bool is_snapshot_place(const fs::path& folder);

/// Whether every place that is there is provably the run's own.
bool owns_its_places(const RunFolder& run);

/// Gives the run a place of its own for each one that is not provably its own, with hard links to its snapshots there,
/// and leaves the other as it is. Call it before anything changes a snapshot. Returns notices. Throws WriteError.
std::vector<Text> claim_snapshot_places(RunOwner& owner);

}  // namespace ty
