// What a workspace takes on the disk, and what of that can go.

#include "engine/run/resources.h"
#include "engine/run/workbench_parts.h"
#include "engine/workspace/run_owner.h"

namespace ty {
namespace {

/// A file that a restored run shares with its source counts once. What vanishes meanwhile counts as nothing.
int64_t bytes_under(const fs::path& path) {
  std::error_code failure;
  const fs::file_status status = fs::symlink_status(path, failure);
  if (fs::is_regular_file(status)) {
    const uintmax_t size = fs::file_size(path, failure);
    return failure ? 0 : static_cast<int64_t>(size / std::max<uintmax_t>(fs::hard_link_count(path, failure), 1));
  }
  int64_t bytes = 0;
  if (!fs::is_directory(status)) return bytes;
  for (fs::directory_iterator at(path, failure); !failure && at != fs::directory_iterator(); at.increment(failure))
    bytes += bytes_under(at->path());
  return bytes;
}

std::vector<SnapshotInfo> spare_snapshots_of(const RunRecord& run) {
  if (run.status != RunStatus::finished) return {};
  std::vector<SnapshotInfo> snapshots = RunFolder(run.folder).readable_snapshots();
  if (snapshots.empty() || snapshots.back().header.step != run.step) return {};
  const SnapshotInfo* best = best_snapshot(snapshots);
  const int64_t best_step = best == nullptr ? run.step : best->header.step;
  std::erase_if(snapshots, [&](const SnapshotInfo& snapshot) {
    return snapshot.pinned || snapshot.header.step == run.step || snapshot.header.step == best_step;
  });
  return snapshots;
}

/// Returns the bytes that lay outside the workspace.
int64_t drop_spare_snapshots(const RunRecord& run, const Progress& progress) {
  const RunFolder folder(run.folder);
  if (spare_snapshots_of(run).empty() || folder.has_owner()) return 0;
  const RunLock lock(run.folder, run.name);
  const std::vector<SnapshotInfo> spare = spare_snapshots_of(folder.record());
  if (spare.empty() || !verify_snapshot(folder.readable_snapshots().back().path, {progress.stop}).ok) return 0;
  int64_t outside = 0;
  for (const SnapshotInfo& snapshot : spare) {
    if (snapshot.path.parent_path() != folder.snapshots()) outside += bytes_under(snapshot.path);
    delete_snapshot(snapshot.path);
  }
  return outside;
}

/// Folders are told by their names alone, since the workspace may have moved.
void drop_unused_vectors(Workbench& workbench, const std::vector<RunRecord>& runs,
                         const std::function<RunSpec(const RunFolder&)>& spec_of) {
  std::vector<fs::path> unused = folder_entries(workbench.root() / "vectors");
  const auto keep = [&](const fs::path& source) {
    std::erase_if(unused, [&](const fs::path& folder) { return folder.filename() == source.parent_path().filename(); });
  };
  for (const DatasetRecord& dataset : workbench.catalog().list()) keep(dataset.source);
  try {
    for (size_t at = 0; at < runs.size() && !unused.empty(); ++at)
      keep(spec_of(RunFolder(runs[at].folder)).dataset.source);
  } catch (const Error&) {
    return;  // A run that cannot be read may need any of them.
  }
  for (const fs::path& folder : unused) FileSystem::real().remove(folder);
}

}  // namespace

DiskUse Workbench::disk_use(const Progress& progress) const {
  DiskUse use;
  const std::vector<RunRecord> all = runs();
  for (const RunRecord& run : all) {
    progress.report(TY_TEXT("Measuring"), static_cast<double>(use.runs.size()) / static_cast<double>(all.size()));
    const int64_t snapshots = bytes_under(RunFolder(run.folder).snapshots());
    const int64_t bytes = use.runs.emplace_back(run.name, bytes_under(run.folder)).second;
    use.snapshot_bytes += snapshots;
    use.other_bytes += std::max<int64_t>(bytes - snapshots, 0);
    for (const SnapshotInfo& snapshot : spare_snapshots_of(run)) use.spare_snapshot_bytes += bytes_under(snapshot.path);
  }
  std::ranges::stable_sort(use.runs, std::greater(), [](const auto& run) { return run.second; });
  for (const char* folder : {"datasets", "samples", "vectors"}) use.dataset_bytes += bytes_under(root() / folder);
  for (const char* name : {"workspace.db", "drafts"}) use.other_bytes += bytes_under(root() / name);
  use.trash_bytes = bytes_under(root() / "trash");
  use.free_bytes = host_resources(root()).disk_bytes.value_or(0);
  return use;
}

int64_t Workbench::clean_up(bool spare_snapshots, const Progress& progress) {
  const auto measure = [this] {
    int64_t bytes = 0;
    for (const char* folder : {"runs", "trash", "datasets", "vectors"}) bytes += bytes_under(root() / folder);
    return bytes;
  };
  int64_t freed = measure();
  for (const RunIndex::Entry& entry : parts_->runs.entries()) {
    if (entry.trashed) parts_->runs.discard(entry.folder);
  }
  parts_->catalog.drop_unused();

  const std::vector<RunRecord> all = runs();
  for (size_t at = 0; spare_snapshots && at < all.size(); ++at) {
    progress.report(TY_TEXT("Cleaning up"), static_cast<double>(at) / static_cast<double>(all.size()));
    freed += drop_spare_snapshots(all[at], progress);
  }
  drop_unused_vectors(*this, all, [this](const RunFolder& folder) { return parts_->spec_of(folder); });
  return std::max<int64_t>(freed - measure(), 0);
}

}  // namespace ty
