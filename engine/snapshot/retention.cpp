// Decides which snapshots stay, and deletes the others.

#include <algorithm>

#include "engine/core/file_lock.h"
#include "engine/snapshot/folder.h"
#include "engine/snapshot/snapshot.h"

namespace ty {
namespace {

constexpr std::string_view kAsidePrefix = "set-aside-";

/// Lists the subfolders of snapshots that were set aside, and then the folder itself.
std::vector<fs::path> with_set_aside(const fs::path& folder) {
  std::vector<fs::path> folders = folder_entries(folder);
  std::erase_if(folders, [](const fs::path& inner) {
    return !inner.filename().string().starts_with(kAsidePrefix) || !fs::is_directory(fs::symlink_status(inner));
  });
  folders.push_back(folder);
  return folders;
}

void set_mark(const fs::path& snapshot, std::string_view mark, bool wanted) {
  FileSystem& files = FileSystem::real();
  const FolderLock turn(snapshot.parent_path());
  wanted ? files.create(snapshot / mark)->sync() : files.remove(snapshot / mark);
  files.sync_folder(snapshot);
}

}  // namespace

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
    if (entry.superseded && !snapshot::read_info(entry.path).later_format) snapshot::retire(entry.path, files);
  }
  const std::vector<SnapshotInfo> snapshots = list_snapshots(folder);
  // A run that resumed from before a damaged snapshot writes at lower steps than snapshots that still look good. So the
  // one written last must stay, whatever its step.
  const auto latest = std::ranges::max_element(snapshots, {}, [](const SnapshotInfo& info) {
    return std::tuple(info.ok, info.created_unix_ms, info.header.step);
  });
  const SnapshotInfo* best = best_snapshot(snapshots);
  int64_t kept = 0;
  for (auto at = snapshots.rbegin(); at != snapshots.rend(); ++at) {
    const bool is_spared = at->pinned || at->finished || at->later_format || &*at == &*latest || &*at == best;
    if (kept >= std::max<int64_t>(keep, 1) && !is_spared) {
      // A pin may have been set since the listing.
      const FolderLock turn(folder);
      if (!snapshot::has_mark(at->path, snapshot::kPinFile)) snapshot::retire(at->path, files);
    } else if (at->ok) {
      ++kept;
    }
  }
}

void pin_snapshot(const fs::path& snapshot, bool pinned) { set_mark(snapshot, snapshot::kPinFile, pinned); }

void mark_finished(const fs::path& snapshot) { set_mark(snapshot, snapshot::kFinishedFile, true); }

bool delete_snapshot(const fs::path& snapshot) {
  const FolderLock turn(snapshot.parent_path());
  if (snapshot::has_mark(snapshot, snapshot::kPinFile)) return false;
  // Earlier generations are deleted first, or one of them would become the snapshot at this step.
  const int64_t step = snapshot::entry_of(snapshot).value().step;
  for (const snapshot::Entry& entry : snapshot::entries_in(snapshot.parent_path())) {
    if (entry.step == step) snapshot::retire(entry.path, FileSystem::real());
  }
  return true;
}

bool has_snapshot_leftovers(const fs::path& folder) { return !snapshot::leftovers_in(folder).empty(); }

void sweep_snapshots(const fs::path& folder) { snapshot::sweep(folder, FileSystem::real()); }

fs::path set_snapshot_aside(const fs::path& snapshot, int64_t unix_ms) {
  FileSystem& files = FileSystem::real();
  fs::path aside = snapshot.parent_path() / (std::string(kAsidePrefix) + std::to_string(unix_ms));
  files.create_folders(aside);
  files.rename(snapshot, aside / snapshot.filename());
  files.sync_folder(snapshot.parent_path());
  return aside;
}

int64_t count_pinned_snapshots(const fs::path& folder) {
  int64_t count = 0;
  for (const fs::path& place : with_set_aside(folder)) {
    for (const snapshot::Entry& entry : snapshot::entries_in(place)) {
      count += snapshot::has_mark(entry.path, snapshot::kPinFile) ? 1 : 0;
    }
  }
  return count;
}

void delete_all_snapshots(const fs::path& folder) {
  for (const fs::path& place : with_set_aside(folder)) {
    sweep_snapshots(place);
    for (const snapshot::Entry& entry : snapshot::entries_in(place)) snapshot::retire(entry.path, FileSystem::real());
    remove_if_empty(place);
  }
}

}  // namespace ty
