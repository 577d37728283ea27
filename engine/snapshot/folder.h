#pragma once

// Defines the names in a folder of snapshots, and the renames that make a snapshot appear and vanish atomically.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/core/files.h"

namespace ty::snapshot {

/// A snapshot's place in its folder. One that replaces another at the same step gets the next generation, so that the
/// old one can stay until the new one is complete.
struct Entry {
  int64_t step = 0;
  int64_t generation = 0;
  fs::path path;
  bool superseded = false;
};

/// Returns nothing unless the path is named like a snapshot.
std::optional<Entry> entry_of(const fs::path& path);

/// These empty marker files protect a snapshot from being pruned.
inline constexpr std::string_view kPinFile = "pinned";
inline constexpr std::string_view kFinishedFile = "finished";
bool has_mark(const fs::path& snapshot, std::string_view mark);

/// Whether the snapshot's folder is gone, or holds only files that Trainyard did not write.
bool is_removed(const fs::path& snapshot);

/// Lists the snapshots by step, then generation. An absent folder has none.
std::vector<Entry> entries_in(const fs::path& folder);

/// Calls `fill` with a hidden folder, in which it writes and syncs files, and makes that the snapshot at `step`.
/// Returns the snapshot's path.
fs::path publish(const fs::path& folder, int64_t step, FileSystem& files,
                 const std::function<void(const fs::path& draft)>& fill);

/// Deletes a snapshot. Files that Trainyard did not put into its folder stay where they are.
void retire(const fs::path& snapshot, FileSystem& files);

/// Returns a path for a trial write, which readers ignore and sweep() removes.
fs::path trial_file(const fs::path& folder);

/// Lists what an interrupted publish() or retire() left behind.
std::vector<fs::path> leftovers_in(const fs::path& folder);
void sweep(const fs::path& folder, FileSystem& files);

}  // namespace ty::snapshot
