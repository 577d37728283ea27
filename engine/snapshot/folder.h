#pragma once

// The names in a folder of snapshots, and the renames by which a snapshot comes and goes in one piece.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/core/files.h"

namespace ty::snapshot {

/// A snapshot that replaces one at the same step is its next generation, so that at no moment is there neither.
struct Entry {
  int64_t step = 0;
  int64_t generation = 0;
  fs::path path;
  bool superseded = false;
};

/// Nothing unless the path is named like a snapshot.
std::optional<Entry> entry_of(const fs::path& path);

/// Empty files in a snapshot, which retention then spares.
inline constexpr std::string_view kPinFile = "pinned";
inline constexpr std::string_view kFinishedFile = "finished";
bool has_mark(const fs::path& snapshot, std::string_view mark);

/// Whether the folder is gone, or holds nothing but files of other people's.
bool is_removed(const fs::path& snapshot);

/// By step, then generation. An absent folder has none.
std::vector<Entry> entries_in(const fs::path& folder);

/// Calls `fill` with a hidden folder, in which it writes and syncs files, and makes that the snapshot at `step`.
/// Returns the snapshot's path.
fs::path publish(const fs::path& folder, int64_t step, FileSystem& files,
                 const std::function<void(const fs::path& draft)>& fill);

/// Deletes a snapshot. Files that Trainyard did not put into its folder stay where they are.
void retire(const fs::path& snapshot, FileSystem& files);

/// A name that readers ignore and sweep() removes.
fs::path trial_file(const fs::path& folder);

/// What an interrupted publish() or retire() left.
std::vector<fs::path> leftovers_in(const fs::path& folder);
void sweep(const fs::path& folder, FileSystem& files);

}  // namespace ty::snapshot
