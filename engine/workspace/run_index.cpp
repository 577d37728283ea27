#include "engine/workspace/run_index.h"

#include <algorithm>
#include <map>

#include "engine/core/error.h"
#include "engine/core/version.h"
#include "engine/workspace/database.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_owner.h"

namespace ty {
namespace {

constexpr std::string_view kRunsFolder = "runs";
constexpr std::string_view kTrashFolder = "trash";

RunIndex::Entry entry_from_folder(const fs::path& folder) {
  try {
    const RunOrigin origin = run_files::read_origin(folder);
    return {folder, origin.name, origin.number, origin.fingerprint};
  } catch (const Error&) {
    return {folder, folder.filename()};
  }
}

bool has_run_named(const std::vector<RunIndex::Entry>& entries, std::string_view name) {
  return std::ranges::any_of(entries, [&](const auto& entry) { return !entry.trashed && entry.name == name; });
}

}  // namespace

RunIndex::RunIndex(std::shared_ptr<Database> database, fs::path root)
    : database_(std::move(database)), root_(std::move(root)) {}

std::vector<RunIndex::Entry> RunIndex::entries() const {
  std::map<std::string, Entry> unmatched;
  for (const Database::Row& row : database_->query("SELECT folder, name, number, fingerprint FROM runs")) {
    unmatched[row[0]] = {root_ / row[0], row[1], std::stoll(row[2]), row[3]};
  }
  std::vector<Entry> found;
  std::vector<Entry> unindexed;
  for (const std::string_view place : {kRunsFolder, kTrashFolder}) {
    for (const fs::path& folder : folder_entries(root_ / place)) {
      const auto indexed = unmatched.extract(key_of(folder));
      if (!indexed && !fs::is_directory(folder)) continue;
      Entry& entry = found.emplace_back(indexed ? indexed.mapped() : entry_from_folder(folder));
      entry.trashed = place == kTrashFolder;
      if (!indexed && !entry.fingerprint.empty()) unindexed.push_back(entry);
    }
  }
  if (!unmatched.empty() || !unindexed.empty()) {
    database_->transaction([&] {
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
  fs::path by_folder;
  for (const Entry& entry : entries()) {
    if (entry.trashed) continue;
    if (entry.name == trimmed(name)) named.push_back(entry.folder.filename());
    if (entry.folder.filename().string() == name) by_folder = entry.folder;
  }
  if (named.size() == 1) return RunFolder(root_ / kRunsFolder / named.front());
  if (!by_folder.empty()) return RunFolder(by_folder);
  if (named.empty()) throw InputError(TY_TEXT("There is no run named \"{0}\" in the workspace {1}."), name, root_);
  throw InputError(TY_TEXT("Several run folders have the name \"{0}\". Give the folder's name instead: {1}."), name,
                   joined(named));
}

void RunIndex::require_free(std::string_view name) const {
  if (has_run_named(entries(), checked_name(name))) {
    throw InputError(TY_TEXT("There is already a run named \"{0}\". Choose another name, or remove that run."), name);
  }
}

RunFolder RunIndex::publish(const fs::path& draft, RunOrigin origin, std::string_view wish) {
  fs::path folder;
  database_->transaction([&] {
    if (origin.name.empty()) {
      const std::vector<Entry> others = entries();
      origin.name = free_name(wish, [&](const std::string& name) { return has_run_named(others, name); });
    } else {
      require_free(origin.name);
      origin.name = checked_name(origin.name);
    }
    origin.number = std::stoll(database_->query("SELECT last_run_number + 1 FROM counters").at(0).at(0));
    origin.program_version = version();
    origin.created_unix_ms = now_unix_ms();
    write_file(draft / run_files::kOrigin, run_files::encode_origin(origin));
    folder = root_ / kRunsFolder / run_folder_name(origin.number, origin.name);
    move(draft, folder);
    FileSystem::real().sync_folder(folder.parent_path());
  });
  return RunFolder(folder);
}

fs::path RunIndex::trash(std::string_view name) {
  const fs::path folder = find(name).path();
  const RunLock lock(folder, name);
  fs::path trashed = root_ / kTrashFolder / folder.filename();
  move(folder, trashed);
  return trashed;
}

void RunIndex::take_from_trash(const fs::path& trashed) {
  database_->transaction([&] {
    const Entry entry = in_trash(trashed);
    require_free(entry.name);
    move(entry.folder, root_ / kRunsFolder / entry.folder.filename());
  });
}

void RunIndex::discard(const fs::path& trashed) { FileSystem::real().remove(in_trash(trashed).folder); }

void RunIndex::remember(const Entry& entry) const {
  database_->query("INSERT OR REPLACE INTO runs (folder, name, number, fingerprint) VALUES (?, ?, ?, ?)",
                   {key_of(entry.folder), entry.name, entry.number, entry.fingerprint});
  database_->query("UPDATE counters SET last_run_number = max(last_run_number, ?)", {entry.number});
}

std::string RunIndex::key_of(const fs::path& folder) const {
  return folder.native().substr((root_ / "").native().size());
}

RunIndex::Entry RunIndex::in_trash(const fs::path& trashed) const {
  for (const Entry& entry : entries()) {
    if (entry.trashed && entry.folder == trashed) return entry;
  }
  throw InputError({trashed}, TY_TEXT("This is not a run in the workspace's trash."));
}

void RunIndex::move(const fs::path& from, const fs::path& to) {
  // Under the lock, so that whoever holds it sees each run in exactly one place.
  database_->transaction([&] {
    FileSystem::real().create_folders(to.parent_path());
    FileSystem::real().rename(from, to);
    entries();
  });
}

}  // namespace ty
