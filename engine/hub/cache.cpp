#include "engine/hub/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <thread>

#include "engine/hub/hashes.h"

namespace ty::hub {
namespace {

/// Returns whether it could write.
bool try_note(const fs::path& file, std::string_view text) {
  try {
    FileSystem::real().create_folders(file.parent_path());
    write_file(file, text, Durability::cached);
    return true;
  } catch (const WriteError&) {
    return false;
  }
}

}  // namespace

Cache::Cache(const fs::path& root, std::string model) {
  if (const size_t slash = model.find('/'); slash != std::string::npos) model.replace(slash, 1, "--");
  folder_ = root / ("models--" + model);
  locks_ = root / ".locks" / folder_.filename();
}

std::optional<std::string> Cache::hash_of(const std::string& commit, const std::string& name) const {
  std::error_code failure;
  const fs::path target = fs::read_symlink(file(commit, name), failure);
  if (target.parent_path().filename() != "blobs" || !is_file_hash(target.filename().native())) return std::nullopt;
  return target.filename();
}

void Cache::link(const std::string& commit, const std::string& name, const std::string& hash) const {
  const fs::path pointer = file(commit, name);
  FileSystem::real().create_folders(pointer.parent_path());
  // A link whose blob was deleted may be in the way.
  std::error_code failure;
  if (!is_present(pointer)) fs::remove(pointer, failure);
  fs::create_symlink(blob(hash).lexically_relative(pointer.parent_path()), pointer, failure);
  // Where the file system has no links, huggingface_hub too keeps the file itself in the snapshot.
  if (failure && !is_present(pointer)) FileSystem::real().rename(blob(hash), pointer);
}

std::optional<std::string> Cache::commit_of(const std::string& revision) const {
  const fs::path ref = folder_ / "refs" / revision;
  if (!is_present(ref)) return std::nullopt;
  const std::string commit(trimmed(read_file(ref, 64)));
  return is_commit(commit) ? std::optional(commit) : std::nullopt;
}

bool Cache::is_known_absent(const std::string& commit, const std::string& name) const {
  return is_present(folder_ / ".no_exist" / commit / name);
}

void Cache::note_commit(const std::string& revision, const std::string& commit) const {
  if (commit_of(revision) != commit) try_note(folder_ / "refs" / revision, commit);
}

void Cache::note_absent(const std::string& commit, const std::string& name) const {
  try_note(folder_ / ".no_exist" / commit / name, "");
}

BlobLock::BlobLock(const fs::path& file, const Progress& progress) {
  FileSystem::real().create_folders(file.parent_path());
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
    opened_.emplace(file, O_RDWR | O_CREAT | O_NOFOLLOW, 0664);
    if (opened_->failure() != 0) fail_write(file, opened_->failure());
    if (::flock(opened_->number(), LOCK_EX | LOCK_NB) == 0) {
      // Some releases of filelock remove the file as they let go, and a lock on a removed file excludes nobody.
      struct stat status{};
      if (::fstat(opened_->number(), &status) != 0 || status.st_nlink > 0) return;
    } else if (errno != EWOULDBLOCK && errno != EINTR) {
      // This file system has no locks. Should two programs write at once, the hash shows it.
      return;
    }
    progress.report(TY_TEXT("Waiting for another program's download"), 0);
  }
}

// Closing alone would leave the lock with a child process that shares the descriptor.
BlobLock::~BlobLock() { ::flock(opened_->number(), LOCK_UN); }

bool is_present(const fs::path& file) {
  std::error_code failure;
  return fs::is_regular_file(file, failure);
}

}  // namespace ty::hub
