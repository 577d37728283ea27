#include "engine/workspace/draft.h"

#include <sys/stat.h>
#include <unistd.h>

#include "engine/core/error.h"
#include "engine/workspace/access.h"
#include "engine/workspace/layout.h"

namespace ty {
namespace {

constexpr std::string_view kDraftPrefix = "trainyard-draft-";

/// Each draft locks a byte of its own in the workspace's lock file. The first byte is the workspace's.
int64_t byte_of(const std::string& id) { return 1 + static_cast<int64_t>(std::stoull(id, nullptr, 16) >> 2); }

std::string hidden_name(const std::string& id) { return "." + std::string(kDraftPrefix) + id; }

/// Nothing if there is no such folder to be had, or if somebody else has put one in its place.
std::optional<fs::path> own_temporary_folder() {
  std::error_code failure;
  const fs::path folder = fs::temp_directory_path(failure) / ("trainyard-" + std::to_string(::geteuid()));
  if (failure) return std::nullopt;
  ::mkdir(folder.c_str(), S_IRWXU);
  struct stat status = {};
  const bool own = ::lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == ::geteuid() &&
                   (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
  return own ? std::optional(folder) : std::nullopt;
}

}  // namespace

Draft::Draft(const fs::path& root, fs::perms most) : path_(enlist(root)) { create_folder(path_, most); }

Draft::Draft(const fs::path& root, const fs::path& folder) : path_(fs::absolute(folder) / hidden_name(id_)) {
  try {
    note_ = enlist(root);
    std::error_code full;
    fs::create_symlink(path_, note_, full);
  } catch (const WriteError&) {
    // A workspace that is read-only must still let its snapshots be copied out.
    note_.clear();
  }
  create_folder(path_, fs::perms::all);
}

Draft::~Draft() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  if (!note_.empty()) fs::remove(note_, ignored);
}

fs::path Draft::enlist(const fs::path& root) {
  remove_dead_drafts(root);
  lock_.emplace(root / layout::kLockFile, byte_of(id_), 0, 0666 & static_cast<unsigned>(workspace_access(root)));
  if (lock_->failure() != 0) fail_write(root, lock_->failure());
  return workspace_folder(root, layout::kDrafts) / (std::string(kDraftPrefix) + id_);
}

void remove_dead_drafts(const fs::path& root) {
  const fs::path lock_file = root / layout::kLockFile;
  std::error_code failure;
  for (fs::directory_iterator entry(root / layout::kDrafts, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    const std::string name = entry->path().filename();
    const std::string id = name.starts_with(kDraftPrefix) ? name.substr(kDraftPrefix.size()) : "";
    if (!is_hex_id(id) || FileLock(lock_file, byte_of(id), 0).failure() != 0) continue;
    std::error_code ignored;
    if (const fs::path elsewhere = fs::read_symlink(entry->path(), ignored); elsewhere.filename() == hidden_name(id)) {
      fs::remove_all(elsewhere, ignored);
    }
    fs::remove_all(entry->path(), ignored);
  }
}

void with_scratch_folder(const fs::path& root, const std::function<void(const fs::path&)>& work) {
  try {
    work(Draft(root).path());
  } catch (const WriteError&) {
    const std::optional<fs::path> temporary = own_temporary_folder();
    if (!temporary) throw;
    work(Draft(*temporary).path());
  }
}

}  // namespace ty
