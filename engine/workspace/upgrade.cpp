#include "engine/workspace/upgrade.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <chrono>

#include "engine/core/atomic_file.h"
#include "engine/data/dispatch.h"
#include "engine/schema/values.h"
#include "engine/workspace/access.h"
#include "engine/workspace/database.h"
#include "engine/workspace/dataset_files.h"
#include "engine/workspace/layout.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_index.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

constexpr int64_t kWorkspaceVersion = 2;

bool has_parquet_name(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  return extension == ".parquet" || extension == ".pq";
}

/// Version 1 moved a removed run into the trash under its own name.
void mark_old_trash(const fs::path& root) {
  for (const fs::path& folder : folder_entries(root / layout::kTrash)) {
    try {
      const RunOrigin origin = run_files::read_origin(folder);
      if (folder.filename() != run_folder_name(origin.number, origin.name)) continue;
    } catch (const Error&) {
      continue;
    }
    if (!fs::exists(root / layout::kRuns / folder.filename()))
      FileSystem::real().rename(folder, fs::path(folder).concat(layout::kTrashedEnding));
  }
}

/// Version 1 named a draft by an id alone, and took one for dead after two days.
void remove_old_drafts(const fs::path& root) {
  const auto is_own = [](const fs::path& file) {
    const std::string name = file.filename();
    const std::string stem = name.substr(0, name.find('.'));
    return stem == "parsed" || stem == "vectors" || name == "reply" || name.ends_with(".page") || name == "snapshots" ||
           run_files::is_own_file(name);
  };
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::days(2);
  std::error_code failure;
  for (fs::directory_iterator draft(root / layout::kDrafts, failure), end; !failure && draft != end;
       draft.increment(failure)) {
    std::error_code unreadable;
    if (!is_hex_id(draft->path().filename().native()) || draft->last_write_time(unreadable) > long_ago) continue;
    const fs::directory_iterator files(draft->path(), unreadable);
    if (!unreadable && std::all_of(files, end, is_own)) fs::remove_all(draft->path(), unreadable);
  }
}

}  // namespace

bool may_be_misread(const fs::path& source, const DatasetProfile& profile, const std::string& stamp) {
  std::error_code absent;
  if (profile.format != "parquet" || !is_outline_only(stamp) || fs::is_regular_file(source, absent)) return false;
  // Where the source is gone, its path must tell.
  return fs::exists(source, absent) || !has_parquet_name(source) ||
         source.native().find_first_of("*?[") != std::string::npos;
}

void drop_ignored_options(Settings& options) {
  if (options.get("kind") != "vectors") options.unset("label_column");
}

bool is_up_to_date(const fs::path& root) {
  const fs::path file = root / layout::kVersionFile;
  if (std::error_code failure; !fs::exists(file, failure) && !failure) return false;
  const std::optional<int64_t> version = parse_integer(trimmed(read_file(file, 64)));
  if (!version) {
    throw InputError(
        {file}, TY_TEXT("This file is not Trainyard's, or is damaged. Move it away, or choose another workspace."));
  }
  require_known_version(file, *version, kWorkspaceVersion);
  return *version == kWorkspaceVersion;
}

Upgrade::Upgrade(fs::path root, const std::function<std::vector<DatasetRecord>()>& datasets_of_runs)
    : root_(std::move(root)) {
  if (!read_old_catalog() && dataset_files::record_ids(root_).empty()) {
    datasets_ = datasets_of_runs();
    orphans_ = dataset_files::parsed_fingerprints(root_);
    const std::vector<RunIndex::Entry> runs = RunIndex(index_in_memory(), root_).entries();
    const fs::path database = root_ / layout::kDatabaseFile;
    std::error_code absent;
    const bool is_foreign = runs.empty() && orphans_.empty() && !fs::is_empty(database, absent) && !absent;
    // Another process may have begun the same new workspace meanwhile.
    if (is_foreign && !is_up_to_date(root_)) {
      throw InputError(
          {database},
          TY_TEXT("This file is not Trainyard's, or is damaged. Move it away, or choose another workspace."));
    }
    for (const RunIndex::Entry& run : runs) std::erase(orphans_, run.fingerprint);
    if (!datasets_.empty() || !orphans_.empty()) {
      notice_ = {
          TY_TEXT(
              "The catalog was lost or damaged. It was rebuilt from the runs, which name {0} of its datasets. Add any others again."),
          datasets_.size()};
    }
  }
  for (DatasetRecord& dataset : datasets_) {
    // A second attempt must replace the files of the first.
    dataset.id = fmt::format("{:016x}", XXH3_64bits(dataset.name.data(), dataset.name.size()));
    drop_ignored_options(dataset.options);
    dataset.may_be_misread = may_be_misread(dataset.source, dataset.profile, dataset.source_stamp);
    if (!dataset.may_be_misread) continue;
    dataset.profile.warnings.emplace_back(TY_TEXT(
        "An earlier release imported these Parquet parts, and may have lost rows or swapped columns. Import the dataset again."));
  }
}

bool Upgrade::read_old_catalog() {
  const fs::path file = root_ / layout::kDatabaseFile;
  if (std::error_code absent; !fs::exists(file, absent)) return false;
  try {
    Database database(file, {});
    require_known_version(file, database.version(), std::ssize(workspace_migrations()));
    database.query("SELECT last_run_number FROM counters");
    if (database.version() > 1) return true;
    for (const Database::Row& row :
         database.query("SELECT name, source, options, profile, added_unix_ms, stamp FROM datasets")) {
      DatasetRecord& dataset = datasets_.emplace_back(DatasetRecord{.name = row[0],
                                                                    .source = row[1],
                                                                    .options = import_options(),
                                                                    .profile = parse_profile(row[3]),
                                                                    .added_unix_ms = parse_integer(row[4]).value_or(0),
                                                                    .source_stamp = row[5]});
      dataset.options.parse(row[2]);
    }
    return true;
  } catch (const LaterFormat&) {
    throw;
  } catch (const WriteError&) {
    throw;
  } catch (const Error&) {
    datasets_.clear();
    return false;
  }
}

void Upgrade::apply() const {
  if (is_up_to_date(root_)) return;
  const WorkspaceLock lock(root_);
  if (is_up_to_date(root_)) return;
  for (const std::string& fingerprint : orphans_) {
    const fs::path file = dataset_files::parsed_file(root_, fingerprint);
    if (fs::exists(file)) FileSystem::real().rename(file, file.string() + ".kept");
  }
  for (const DatasetRecord& dataset : datasets_) dataset_files::write_record(root_, dataset);
  remove_old_drafts(root_);
  mark_old_trash(root_);
  if (!datasets_.empty()) workspace_folder(root_, layout::kTrash);
  AtomicFile version(root_ / layout::kVersionFile, {}, workspace_access(root_));
  version.append(std::to_string(kWorkspaceVersion) + '\n');
  version.commit();
}

}  // namespace ty
