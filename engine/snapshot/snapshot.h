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

inline constexpr size_t kMostManifestBytes = size_t{256} << 20;

/// How far the run had come when the snapshot was taken.
struct SnapshotHeader {
  int64_t step = 0;
  int64_t samples = 0;
  double train_seconds = 0;
  std::map<std::string, double> metrics;
  std::string spec;     ///< This is the run's serialised spec, so that the snapshot can be opened without the run.
  std::string profile;  ///< This is the dataset's serialised profile, kept for the same reason.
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
  bool pinned = false;
  bool finished = false;  ///< The run had finished here, and was then trained further.
  bool ok = false;
  bool later_format = false;  ///< It is not `ok` for this release, but is not damaged either.
  Text problem;               ///< It names the damaged file or tensor.
};

/// Writes a snapshot under `folder`, in place of one at the same step, and reads it back before it counts. Throws
/// WriteError and leaves the others whole, or Diverged for a non-finite number. `files` is called from several threads.
SnapshotInfo write_snapshot(const fs::path& folder, const SnapshotHeader& header, const State& state,
                            FileSystem& files = FileSystem::real());
/// Does what write_snapshot() does, but streams one tensor after another, all on the calling thread.
SnapshotInfo stream_snapshot(const fs::path& folder, const SnapshotHeader& header,
                             const std::vector<TensorStream>& tensors, FileSystem& files = FileSystem::real());

/// Throws Diverged, naming the tensor, unless every number is finite.
void require_finite(const State& state);

/// Writes and removes a small file. Throws WriteError if that fails, or if fewer than `bytes` are free.
void try_snapshot_folder(const fs::path& folder, int64_t bytes, FileSystem& files = FileSystem::real());

/// Lists the snapshots, oldest first. It is quick: `ok` covers the manifest and the files' sizes, not their contents.
std::vector<SnapshotInfo> list_snapshots(const fs::path& folder);

/// Reads every byte: checksums and finite values. Damage is reported, not thrown.
SnapshotInfo verify_snapshot(const fs::path& snapshot, const Progress& progress = {});

struct LoadedSnapshot {
  SnapshotInfo info;
  State state;  ///< It is read from the files or, if they are large and on a local disk, mapped.
};

/// Verifies and loads a snapshot. Throws Error if it is damaged, and LaterFormat if a later release wrote it.
LoadedSnapshot load_snapshot(const fs::path& snapshot, const Progress& progress = {});

/// Copies a snapshot under another run's `folder`, by hard links where the file system has them, and verifies the copy.
/// Nobody else may write to that folder meanwhile.
SnapshotInfo copy_snapshot(const fs::path& snapshot, const fs::path& folder);

/// Does what copy_snapshot() does, but without hard links, so that the copy can be carried to another computer.
SnapshotInfo export_snapshot(const fs::path& snapshot, const fs::path& folder, const Progress& progress = {});

/// Removes all but the newest `keep` good snapshots, and what interrupted writes left. The best, the pinned, the
/// finished, the one written last and those of a later format always stay, as do damaged ones above the oldest that is
/// kept. Only the run's owner calls it, and not while it writes.
void prune_snapshots(const fs::path& folder, int64_t keep, FileSystem& files = FileSystem::real());

/// Returns the snapshot with the lowest validation loss or, if none has one, the lowest loss. The last wins a tie.
/// Returns null if none is good.
const SnapshotInfo* best_snapshot(const std::vector<SnapshotInfo>& snapshots);

/// Any process may pin or delete a snapshot at any time. Both throw WriteError. No deletion takes a file that Trainyard
/// did not put there.
void pin_snapshot(const fs::path& snapshot, bool pinned);
void mark_finished(const fs::path& snapshot);
/// Returns false, and leaves the snapshot, if it is pinned.
bool delete_snapshot(const fs::path& snapshot);

/// Only the run's owner may call the next four. This one removes what interrupted writes left in `folder`.
void sweep_snapshots(const fs::path& folder);
/// Moves a snapshot into a subfolder named after `unix_ms`, where the run does not see it. Returns the subfolder.
fs::path set_snapshot_aside(const fs::path& snapshot, int64_t unix_ms);
/// Counts the pinned snapshots, including those that were set aside.
int64_t count_pinned_snapshots(const fs::path& folder);
/// Deletes every snapshot in `folder`, whether pinned or set aside, and then the folder if that leaves it empty.
void delete_all_snapshots(const fs::path& folder);

/// Whether sweep_snapshots() would find anything.
bool has_snapshot_leftovers(const fs::path& folder);
/// Whether `folder` is named like a snapshot and has a manifest.
bool is_snapshot(const fs::path& folder);

}  // namespace ty
