#include "engine/workspace/run_removal.h"

#include <algorithm>

#include "engine/core/atomic_file.h"
#include "engine/workspace/layout.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/snapshot_places.h"

namespace ty {
namespace {

constexpr std::string_view kRemovedPrefix = ".trainyard-removed-";

/// The snapshots that were redirected stay, but nobody would ever clear away one that is half written.
void sweep_places(const RunFolder& run) {
  try {
    if (owns_its_places(run)) std::ranges::for_each(run.snapshot_places(), sweep_snapshots);
  } catch (const Error&) {
    // Another disk's trouble must not keep the run.
    return;
  }
}

}  // namespace

fs::path begin_removal(const fs::path& run_folder) {
  const fs::path name = run_folder.extension() == layout::kTrashedEnding ? run_folder.stem() : run_folder.filename();
  fs::path removed = run_folder.parent_path() / (std::string(kRemovedPrefix) + name.string());
  FileSystem::real().rename(run_folder, removed);
  FileSystem::real().sync_folder(run_folder.parent_path());
  return removed;
}

bool is_being_removed(const fs::path& folder) { return folder.filename().native().starts_with(kRemovedPrefix); }

void finish_removal(const fs::path& root, const fs::path& folder) {
  std::error_code ignored;
  // A link to a run that lies elsewhere goes alone, and so does one to its snapshots.
  if (fs::is_symlink(folder, ignored)) return FileSystem::real().remove(folder);
  const fs::path snapshots = RunFolder(folder).snapshots();
  fs::is_symlink(snapshots, ignored) ? FileSystem::real().remove(snapshots) : delete_all_snapshots(snapshots);
  sweep_places(RunFolder(folder));
  remove_abandoned_partials(folder);
  for (const fs::path& file : folder_entries(folder)) {
    if (run_files::is_own_file(file.filename().native()) && !fs::is_directory(file, ignored))
      FileSystem::real().remove(file);
  }
  if (remove_if_empty(folder)) return;
  fs::rename(folder, root / layout::kRuns / folder.filename().native().substr(kRemovedPrefix.size()), ignored);
}

}  // namespace ty
