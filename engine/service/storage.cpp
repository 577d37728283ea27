#include "engine/service/storage.h"

#include <algorithm>
#include <functional>

#include "engine/core/atomic_file.h"
#include "engine/data/dispatch.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/diagnostics.h"
#include "engine/service/internal/memory_data.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/uploads.h"
#include "engine/service/messages.h"
#include "engine/workspace/dataset_files.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/layout.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_owner.h"
#include "engine/workspace/snapshot_places.h"
#include "engine/workspace/workspace_lock.h"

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
  if (run.status != RunStatus::finished || !owns_its_places(RunFolder(run.folder))) return {};
  std::vector<SnapshotInfo> snapshots = RunFolder(run.folder).readable_snapshots();
  if (snapshots.empty() || snapshots.back().header.step != run.step) return {};
  const SnapshotInfo* best = best_snapshot(snapshots);
  const int64_t best_step = best == nullptr ? run.step : best->header.step;
  std::erase_if(snapshots, [&](const SnapshotInfo& snapshot) {
    return snapshot.pinned || snapshot.later_format || snapshot.header.step == run.step ||
           snapshot.header.step == best_step;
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
    const int64_t bytes = snapshot.path.parent_path() != folder.snapshots() ? bytes_under(snapshot.path) : 0;
    if (delete_snapshot(snapshot.path)) outside += bytes;
  }
  return outside;
}

/// What an owner that was killed left half written.
void sweep_run(const RunRecord& run) {
  const RunFolder folder(run.folder);
  remove_abandoned_partials(run.folder);
  if (folder.has_owner()) return;
  std::vector<fs::path> places = owns_its_places(folder) ? folder.snapshot_places() : std::vector{folder.snapshots()};
  std::erase_if(places, std::not_fn(has_snapshot_leftovers));
  if (places.empty() && !fs::exists(run.folder / run_files::kSpare)) return;
  const RunLock lock(run.folder, run.name);
  FileSystem::real().remove(run.folder / run_files::kSpare);
  std::ranges::for_each(places, sweep_snapshots);
}

/// The vectors of runs that the workspace keeps in this folder of `vectors/`, which may hold anything else too.
std::vector<fs::path> stored_vectors_in(const fs::path& folder) {
  std::error_code absent;
  if (!is_hex_id(folder.filename().native()) || !fs::is_directory(fs::symlink_status(folder, absent))) return {};
  std::vector<fs::path> files = folder_entries(folder);
  std::erase_if(files, [&](const fs::path& file) {
    return !file.native().ends_with("-vectors.bin") || !fs::is_regular_file(file, absent) || !is_stored_vectors(file);
  });
  return files;
}

/// Folders are told by their names alone, since the workspace may have moved.
void drop_unused_vectors(const Workspace& workspace) {
  std::vector<fs::path> unused = folder_entries(workspace.root / layout::kVectors);
  std::erase_if(unused, [](const fs::path& folder) { return stored_vectors_in(folder).empty(); });
  if (unused.empty() || !workspace.catalog.problems().empty()) return;
  const auto keep = [&](const fs::path& source) {
    std::erase_if(unused, [&](const fs::path& folder) { return folder.filename() == source.parent_path().filename(); });
  };
  for (const DatasetRecord& dataset : workspace.catalog.list()) keep(dataset.source);
  try {
    const std::vector<RunRecord> runs = workspace.runs();
    for (size_t at = 0; at < runs.size() && !unused.empty(); ++at)
      keep(workspace.spec_of(RunFolder(runs[at].folder)).dataset.source);
  } catch (const Error&) {
    return;  // A run that cannot be read may need any of them.
  }
  for (const fs::path& folder : unused) {
    for (const fs::path& file : stored_vectors_in(folder)) FileSystem::real().remove(file);
    remove_if_empty(folder);
  }
}

int64_t bytes_of_datasets(const fs::path& root) {
  int64_t bytes = bytes_under(root / layout::kSamples);
  for (const fs::path& folder : upload_folders(root)) bytes += bytes_under(folder);
  for (const std::string& fingerprint : dataset_files::parsed_fingerprints(root))
    bytes += bytes_under(dataset_files::parsed_file(root, fingerprint));
  for (const fs::path& folder : folder_entries(root / layout::kVectors)) {
    for (const fs::path& file : stored_vectors_in(folder)) bytes += bytes_under(file);
  }
  return bytes;
}

}  // namespace

api::Value StorageService::root() const { return value_of(backend().root().native()); }

api::Value StorageService::open(const Call& call) const { return value_of(backend().workspace(call).root.native()); }

api::DiskUse StorageService::disk_use(const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  api::DiskUse use;
  int64_t other = bytes_under(workspace.root / layout::kDatabaseFile) + bytes_under(workspace.root / layout::kDrafts);
  const std::vector<RunRecord> all = workspace.runs();
  for (const RunRecord& run : all) {
    call.report(TY_TEXT("Measuring"), use.runs_size() / static_cast<double>(all.size()));
    const int64_t snapshots = bytes_under(RunFolder(run.folder).snapshots());
    api::DiskUse::Run& entry = *use.add_runs();
    entry.set_name(run.name);
    entry.set_bytes(bytes_under(run.folder));
    use.set_snapshot_bytes(use.snapshot_bytes() + snapshots);
    other += std::max<int64_t>(entry.bytes() - snapshots, 0);
    for (const SnapshotInfo& snapshot : spare_snapshots_of(run))
      use.set_spare_snapshot_bytes(use.spare_snapshot_bytes() + bytes_under(snapshot.path));
  }
  std::ranges::stable_sort(*use.mutable_runs(), std::greater(), &api::DiskUse::Run::bytes);
  for (const RunIndex::Entry& run : workspace.index.entries()) {
    if (run.trashed) use.set_trash_bytes(use.trash_bytes() + bytes_under(run.folder));
  }
  use.set_dataset_bytes(bytes_of_datasets(workspace.root));
  use.set_other_bytes(other);
  use.set_total_bytes(use.snapshot_bytes() + use.dataset_bytes() + use.trash_bytes() + other);
  use.set_free_bytes(host_resources(workspace.root).disk_bytes.value_or(0));
  return use;
}

api::CleanUp StorageService::clean_up(const api::CleanUpRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const auto measure = [&] {
    int64_t bytes = 0;
    for (const std::string_view folder : layout::kFolders) bytes += bytes_under(workspace.root / folder);
    for (const fs::path& folder : upload_folders(workspace.root)) bytes += bytes_under(folder);
    return bytes;
  };
  int64_t freed = measure();
  remove_dead_drafts(workspace.root);
  for (const fs::path& folder : {workspace.root, workspace.root / layout::kCatalog}) remove_abandoned_partials(folder);
  for (const RunIndex::Entry& entry : workspace.index.entries()) {
    if (entry.trashed) workspace.index.discard(entry.folder);
  }

  const std::vector<RunRecord> all = workspace.runs();
  for (size_t at = 0; at < all.size(); ++at) {
    call.report(TY_TEXT("Cleaning up"), static_cast<double>(at) / static_cast<double>(all.size()));
    try {
      sweep_run(all[at]);
      if (request.spare_snapshots()) freed += drop_spare_snapshots(all[at], call);
    } catch (const Cancelled&) {
      throw;
    } catch (const Error&) {
      // Somebody has resumed or removed it since the listing, or it is another person's.
      continue;
    }
  }
  drop_unused_uploads(workspace);
  const WorkspaceLock lock(workspace.root);
  workspace.drop_unused_data();
  drop_unused_vectors(workspace);
  api::CleanUp result;
  result.set_freed_bytes(std::max<int64_t>(freed - measure(), 0));
  return result;
}

api::Value StorageService::keep(const api::KeepRequest& request, const Call& call) const {
  return value_of(keep_memory_data(backend().workspace(call), request, call).native());
}

api::Value StorageService::note(const api::Value& kept, const Call& call) const {
  const fs::path inner = within_uploads(kept.value());
  if (inner.empty()) return {};
  const fs::path file = backend().workspace(call).root / kUploadsFolder / inner.parent_path() / kNoteFile;
  std::error_code unreadable;
  return value_of(fs::exists(file, unreadable) ? read_file(file) : "");
}

api::FolderListing StorageService::browse(const api::Value& folder, const Call& /*call*/) const {
  constexpr int kMostEntries = 10'000;
  const char* home = std::getenv("HOME");
  const fs::path asked = !folder.value().empty() ? folder.value() : home != nullptr ? home : "/";
  api::FolderListing listing;
  listing.set_folder(fs::absolute(asked).lexically_normal().native());
  std::error_code failure, unreadable;
  for (fs::directory_iterator at(asked, failure), end; !failure && at != end && listing.entries_size() < kMostEntries;
       at.increment(failure)) {
    if (at->path().filename().native().starts_with('.')) continue;
    api::FolderListing::Entry& entry = *listing.add_entries();
    entry.set_name(at->path().filename().native());
    entry.set_is_folder(at->is_directory(unreadable));
    if (at->is_regular_file(unreadable)) entry.set_bytes(static_cast<int64_t>(at->file_size(unreadable)));
  }
  if (failure) throw InputError({asked}, TY_TEXT("This folder cannot be listed: {0}."), failure.message());
  std::ranges::sort(*listing.mutable_entries(), {},
                    [](const auto& entry) { return std::pair(!entry.is_folder(), lower_case(entry.name())); });
  return listing;
}

void StorageService::check_output(const api::Value& file, const Call& call) const {
  ty::check_output(backend().workspace(call), file.value());
}

api::Value StorageService::diagnostics(const Call& call) const {
  return value_of(diagnostics_text(backend().workspace(call)));
}

}  // namespace ty
