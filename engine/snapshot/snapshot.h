#pragma once

// A snapshot is a folder: one file a tensor, and a protobuf manifest with their checksums. It appears whole or not at
// all.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/core/progress.h"
#include "engine/core/tensor.h"

namespace ty {

/// Where a run stood.
struct SnapshotHeader {
  int64_t step = 0;
  int64_t samples = 0;
  double train_seconds = 0;
  std::map<std::string, double> metrics;
  std::string spec;  ///< The run's serialised spec, so that the folder explains itself.
};

struct TensorInfo {
  std::string name;
  ElementType type = ElementType::float32;
  std::vector<int64_t> shape;
  int64_t bytes = 0;
};

struct SnapshotInfo {
  fs::path path;
  SnapshotHeader header;  ///< If the manifest is unreadable, only the step is known, from the folder's name.
  int64_t created_unix_ms = 0;
  int64_t bytes = 0;
  std::vector<TensorInfo> tensors;
  bool ok = false;
  Text problem;  ///< Names the damaged file or tensor.
};

/// Writes a snapshot under `folder`, in place of one at the same step. Throws WriteError and leaves the others whole.
/// A state with a non-finite number is refused with an Error. `files` is called from several threads at once.
SnapshotInfo write_snapshot(const fs::path& folder, const SnapshotHeader& header, const State& state,
                            FileSystem& files = FileSystem::real());

/// Oldest first. Quick: `ok` covers the manifest and the files' sizes, not their contents.
std::vector<SnapshotInfo> list_snapshots(const fs::path& folder);

/// Reads every byte: checksums and finite values. Damage is reported, not thrown.
SnapshotInfo verify_snapshot(const fs::path& snapshot, const Progress& progress = {});

struct LoadedSnapshot {
  SnapshotInfo info;
  State state;  ///< Mapped from the files.
};

/// Verifies and maps. Throws Error on damage.
LoadedSnapshot load_snapshot(const fs::path& snapshot, const Progress& progress = {});

/// Verifies a snapshot and copies it under another run's `folder`, by hard links where the file system has them.
SnapshotInfo copy_snapshot(const fs::path& snapshot, const fs::path& folder);

/// Removes all but the newest `keep` good snapshots, and what interrupted writes left. The one written last always
/// stays, as do damaged ones above the oldest that is kept. Only the run's owner calls it, and not while it writes.
void prune_snapshots(const fs::path& folder, int64_t keep, FileSystem& files = FileSystem::real());

}  // namespace ty
