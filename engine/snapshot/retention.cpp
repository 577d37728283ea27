// Which snapshots stay.

#include <algorithm>

#include "engine/snapshot/folder.h"
#include "engine/snapshot/snapshot.h"

namespace ty {

const SnapshotInfo* best_snapshot(const std::vector<SnapshotInfo>& snapshots) {
  for (const char* metric : {"validation_loss", "loss"}) {
    const SnapshotInfo* best = nullptr;
    for (const SnapshotInfo& snapshot : snapshots) {
      const auto found = snapshot.header.metrics.find(metric);
      if (!snapshot.ok || found == snapshot.header.metrics.end()) continue;
      if (best == nullptr || !(found->second > best->header.metrics.at(metric))) best = &snapshot;
    }
    if (best != nullptr) return best;
  }
  return nullptr;
}

void prune_snapshots(const fs::path& folder, int64_t keep, FileSystem& files) {
  snapshot::sweep(folder, files);
  for (const snapshot::Entry& entry : snapshot::entries_in(folder)) {
    if (entry.superseded) snapshot::retire(entry.path, files);
  }
  const std::vector<SnapshotInfo> snapshots = list_snapshots(folder);
  // A run that fell back past damaged contents writes below steps that still look good. Its latest work must stay.
  const auto latest = std::ranges::max_element(snapshots, {}, [](const SnapshotInfo& info) {
    return std::tuple(info.ok, info.created_unix_ms, info.header.step);
  });
  const SnapshotInfo* best = best_snapshot(snapshots);
  int64_t kept = 0;
  for (auto at = snapshots.rbegin(); at != snapshots.rend(); ++at) {
    // A pin may have been set since the listing.
    if (kept >= std::max<int64_t>(keep, 1) && &*at != &*latest && &*at != best && !snapshot::is_pinned(at->path)) {
      snapshot::retire(at->path, files);
    } else if (at->ok) {
      ++kept;
    }
  }
}

void pin_snapshot(const fs::path& snapshot, bool pinned) {
  FileSystem& files = FileSystem::real();
  pinned ? files.create(snapshot / snapshot::kPinFile)->sync() : files.remove(snapshot / snapshot::kPinFile);
  files.sync_folder(snapshot);
}

void delete_snapshot(const fs::path& snapshot) {
  // Earlier generations first, or one of them would take its place.
  const int64_t step = snapshot::entry_of(snapshot).value().step;
  for (const snapshot::Entry& entry : snapshot::entries_in(snapshot.parent_path())) {
    if (entry.step == step) snapshot::retire(entry.path, FileSystem::real());
  }
}

}  // namespace ty
