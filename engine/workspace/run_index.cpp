#include "engine/workspace/run_index.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/version.h"
#include "engine/schema/values.h"
#include "engine/workspace/access.h"
#include "engine/workspace/database.h"
#include "engine/workspace/layout.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_owner.h"
#include "engine/workspace/run_removal.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

/// A folder of several new runs. Its arrival among the runs is what creates them, and whoever sees it moves them out.
constexpr std::string_view kBatchPrefix = ".trainyard-batch-";

bool is_batch(const fs::path& folder) { return folder.filename().native().starts_with(kBatchPrefix); }

void unpack_batch(const fs::path& batch) {
  for (const fs::path& run : folder_entries(batch))
    FileSystem::real().rename(run, batch.parent_path() / run.filename());
  FileSystem::real().sync_folder(batch.parent_path());
  remove_if_empty(batch);
}

void check_pins(const fs::path& folder, std::string_view name, PinnedSnapshots pinned) {
  const int64_t count = pinned == PinnedSnapshots::refuse ? count_pinned_snapshots(RunFolder(folder).snapshots()) : 0;
  if (count == 0) return;
  throw HasPinnedSnapshots(TY_TEXT("The run \"{0}\" has pinned snapshots ({1}), which would be deleted with it."), name,
                           count);
}

RunIndex::Entry entry_from_folder(const fs::path& folder) {
  try {
    std::vector<std::string> former_names;
    const RunOrigin origin = run_files::read_origin(folder, &former_names);
    return {.folder = folder,
            .name = origin.name,
            .number = origin.number,
            .fingerprint = origin.fingerprint,
            .former_names = former_names};
  } catch (const Error&) {
    return {folder, folder.filename()};
  }
}

bool has_run_named(const std::vector<RunIndex::Entry>& entries, std::string_view name) {
  return std::ranges::any_of(entries, [&](const auto& entry) { return !entry.trashed && entry.answers_to(name); });
}

}  // namespace

bool RunIndex::Entry::answers_to(std::string_view wanted) const {
  return name == wanted || std::ranges::count(former_names, wanted) > 0;
}

RunIndex::RunIndex(std::shared_ptr<Database> database, fs::path root)
    : database_(std::move(database)), root_(std::move(root)) {}

std::vector<RunIndex::Entry> RunIndex::entries() const {
  std::map<std::string, Entry> unmatched;
  for (const Database::Row& row : database_->query_if_possible("SELECT folder, name, number, fingerprint FROM runs")) {
    unmatched[row[0]] = {root_ / row[0], row[1], parse_integer(row[2]).value_or(0), row[3]};
  }
  std::vector<Entry> found;
  std::vector<Entry> unindexed;
  for (const std::string_view place : {layout::kRuns, layout::kTrash}) {
    for (const fs::path& folder : settled_entries(root_ / place)) {
      if (place == layout::kTrash && folder.extension() != layout::kTrashedEnding) continue;
      const auto indexed = unmatched.extract(key_of(folder));
      if (!indexed && !run_files::is_run_folder(folder)) continue;
      Entry& entry = found.emplace_back(indexed ? indexed.mapped() : entry_from_folder(folder));
      entry.trashed = place == layout::kTrash;
      // The index has no place for former names, so the few runs that have some are read each time.
      if (!indexed && !entry.fingerprint.empty() && entry.former_names.empty()) unindexed.push_back(entry);
    }
  }
  if (!unmatched.empty() || !unindexed.empty()) {
    database_->update_if_possible([&] {
      for (const auto& gone : unmatched) database_->query("DELETE FROM runs WHERE folder = ?", {gone.first});
      for (const Entry& entry : unindexed) remember(entry);
    });
  }
  std::ranges::sort(found, std::greater(),
                    [](const Entry& entry) { return std::tie(entry.number, entry.folder.native()); });
  return found;
}

RunFolder RunIndex::find(std::string_view name) const {
  std::vector<std::string> named;
  fs::path by_name;
  fs::path by_folder;
  const std::vector<Entry> all = entries();
  for (const Entry& entry : all) {
    const bool has_name = entry.answers_to(trimmed(name));
    if (entry.trashed || (!has_name && entry.folder.filename() != name)) continue;
    // An index that could not be written may still list what is left of a removed run.
    if (!run_files::is_run_folder(entry.folder)) continue;
    if (has_name) named.push_back((by_name = entry.folder).filename());
    if (entry.folder.filename() == name) by_folder = entry.folder;
  }
  if (named.size() == 1) return RunFolder(by_name);
  if (!by_folder.empty()) return RunFolder(by_folder);
  if (named.empty()) {
    // A rename may not have reached the index.
    for (const Entry& entry : all) {
      if (entry.trashed || entry.answers_to(trimmed(name)) ||
          !entry_from_folder(entry.folder).answers_to(trimmed(name)))
        continue;
      forget(entry.folder);
      return RunFolder(entry.folder);
    }
    throw InputError(TY_TEXT("There is no run named \"{0}\" in the workspace {1}."), name, root_);
  }
  throw InputError(TY_TEXT("Several run folders have the name \"{0}\". Give the folder's name instead: {1}."), name,
                   joined(named));
}

void RunIndex::require_free(std::string_view name) const {
  const std::string wanted = checked_name(name);
  for (const Entry& entry : entries()) {
    if (entry.trashed || !entry.answers_to(wanted)) continue;
    if (entry.name == wanted)
      throw InputError(TY_TEXT("There is already a run named \"{0}\". Choose another name, or remove that run."), name);
    throw InputError(
        TY_TEXT("\"{0}\" is an earlier name of the run \"{1}\", and still leads to it. Choose another name."), name,
        entry.name);
  }
}

RunIndex::Entry RunIndex::rename(std::string_view name, std::string_view to,
                                 const std::function<bool(const std::string&)>& is_needed) {
  const std::string wanted = checked_name(to);
  const fs::path folder = find(name).path();
  const RunLock run_lock(folder, name);
  const WorkspaceLock lock(root_);
  Entry entry = entry_from_folder(folder);
  if (!entry.answers_to(wanted)) require_free(wanted);
  entry.former_names.push_back(std::exchange(entry.name, wanted));
  std::erase_if(entry.former_names, [&](const std::string& former) { return former == wanted || !is_needed(former); });
  run_files::write_names(folder, entry.name, entry.former_names);
  forget(folder);
  return entry;
}

RunFolder RunIndex::publish(const fs::path& draft, RunOrigin origin, std::string_view wish) {
  const WorkspaceLock lock(root_);
  const std::vector<Entry> others = entries();
  if (origin.name.empty()) {
    origin.name = free_name(wish, [&](const std::string& name) { return has_run_named(others, name); });
  } else {
    require_free(origin.name);
    origin.name = checked_name(origin.name);
  }
  int64_t last = last_number(others);
  const fs::path folder = workspace_folder(root_, layout::kRuns) / number(draft, origin, last);
  FileSystem::real().rename(draft, folder);
  FileSystem::real().sync_folder(folder.parent_path());
  // This counts the number, so that no later run gets it.
  entries();
  return RunFolder(folder);
}

std::vector<std::string> RunIndex::publish_all(const fs::path& draft, std::vector<RunOrigin> origins) {
  const WorkspaceLock lock(root_);
  const std::vector<Entry> others = entries();
  std::set<std::string> taken;
  for (const Entry& other : others) {
    if (other.trashed) continue;
    taken.insert(other.name);
    taken.insert(other.former_names.begin(), other.former_names.end());
  }
  int64_t last = last_number(others);
  std::vector<std::string> names;
  for (RunOrigin& origin : origins) {
    const fs::path folder = draft / std::to_string(names.size());
    origin.name = free_name(origin.name, [&](const std::string& name) { return !taken.insert(name).second; });
    FileSystem::real().rename(folder, draft / number(folder, origin, last));
    names.push_back(origin.name);
  }
  FileSystem::real().sync_folder(draft);
  const fs::path batch = workspace_folder(root_, layout::kRuns) / (std::string(kBatchPrefix) + random_id());
  FileSystem::real().rename(draft, batch);
  FileSystem::real().sync_folder(batch.parent_path());
  entries();
  return names;
}

void RunIndex::remove(std::string_view name, PinnedSnapshots pinned) {
  // The run's lock comes first, since taking it may wait, and is kept, so that others leave the deleting to us.
  const fs::path folder = find(name).path();
  const RunLock run_lock(folder, name);
  fs::path removed;
  {
    const WorkspaceLock lock(root_);
    check_pins(folder, name, pinned);
    removed = begin_removal(folder);
    entries();
  }
  finish_removal(root_, removed);
}

fs::path RunIndex::trash(std::string_view name, PinnedSnapshots pinned) {
  const fs::path folder = find(name).path();
  const RunLock run_lock(folder, name);
  const WorkspaceLock lock(root_);
  check_pins(folder, name, pinned);
  fs::path trashed = workspace_folder(root_, layout::kTrash) / folder.filename().concat(layout::kTrashedEnding);
  FileSystem::real().rename(folder, trashed);
  return trashed;
}

void RunIndex::take_from_trash(const fs::path& trashed) {
  const WorkspaceLock lock(root_);
  const std::optional<Entry> entry = in_trash(trashed);
  if (!entry) throw InputError({trashed}, TY_TEXT("This is not a run in the workspace's trash."));
  require_free(entry->name);
  for (const std::string& former : entry->former_names) require_free(former);
  FileSystem::real().rename(trashed, workspace_folder(root_, layout::kRuns) / trashed.stem());
}

void RunIndex::discard(const fs::path& trashed) {
  fs::path removed;
  {
    const WorkspaceLock lock(root_);
    if (!in_trash(trashed)) return;
    removed = begin_removal(trashed);
  }
  finish_removal(root_, removed);
}

std::vector<fs::path> RunIndex::settled_entries(const fs::path& place) const {
  const auto is_left_over = [](const fs::path& folder) {
    return is_batch(folder) || (is_being_removed(folder) && !RunLock::is_held(folder));
  };
  std::vector<fs::path> folders = folder_entries(place);
  if (std::ranges::any_of(folders, is_left_over)) {
    try {
      const WorkspaceLock lock(root_);
      for (const fs::path& folder : folder_entries(place)) {
        if (is_left_over(folder)) is_batch(folder) ? unpack_batch(folder) : finish_removal(root_, folder);
      }
      folders = folder_entries(place);
    } catch (const WriteError&) {
      // The runs of a batch are listed where they lie.
      folders = folder_entries(place);
      for (const fs::path& folder : std::vector(folders)) {
        if (is_batch(folder)) std::ranges::move(folder_entries(folder), std::back_inserter(folders));
      }
    }
  }
  std::erase_if(folders, is_being_removed);
  return folders;
}

std::string RunIndex::number(const fs::path& draft, RunOrigin& origin, int64_t& last_number) const {
  const auto is_taken = [&](const std::string& name) {
    return fs::exists(fs::symlink_status(root_ / layout::kRuns / name));
  };
  // A person's own folder may have the name.
  do {
    origin.number = ++last_number;
  } while (is_taken(run_folder_name(origin.number, origin.name)));
  origin.program_version = version();
  origin.created_unix_ms = now_unix_ms();
  write_file(draft / run_files::kOrigin, run_files::encode_origin(origin));
  // A full disk would have no room for it when it is needed.
  workspace_folder(root_, layout::kTrash);
  return run_folder_name(origin.number, origin.name);
}

int64_t RunIndex::last_number(const std::vector<Entry>& entries) const {
  int64_t last = entries.empty() ? 0 : entries.front().number;
  for (const Database::Row& row : database_->query_if_possible("SELECT last_run_number FROM counters")) {
    last = std::max(last, parse_integer(row[0]).value_or(0));
  }
  return last;
}

void RunIndex::remember(const Entry& entry) const {
  database_->query("INSERT OR REPLACE INTO runs (folder, name, number, fingerprint) VALUES (?, ?, ?, ?)",
                   {key_of(entry.folder), entry.name, entry.number, entry.fingerprint});
  database_->query("UPDATE counters SET last_run_number = max(last_run_number, ?)", {entry.number});
}

void RunIndex::forget(const fs::path& folder) const {
  database_->update_if_possible([&] { database_->query("DELETE FROM runs WHERE folder = ?", {key_of(folder)}); });
}

std::string RunIndex::key_of(const fs::path& folder) const {
  return folder.native().substr((root_ / "").native().size());
}

std::optional<RunIndex::Entry> RunIndex::in_trash(const fs::path& trashed) const {
  for (const Entry& entry : entries()) {
    if (entry.trashed && entry.folder == trashed) return entry;
  }
  return std::nullopt;
}

}  // namespace ty
