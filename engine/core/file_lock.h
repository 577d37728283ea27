#pragma once

// Locks that exclude threads as well as processes, and that the system frees when a process dies.

#include <cstdint>

#include "engine/core/descriptor.h"

namespace ty {

enum class LockKind { shared, exclusive };

/// Locks one byte of an open file, which need not be that long. Returns 0, EAGAIN if another holds it, or an errno
/// value.
int try_lock_byte(int descriptor, int64_t byte, LockKind kind);

/// An exclusive lock on one byte of a file. It takes no room on the disk, and holds across machines.
class FileLock {
 public:
  /// Creates the file with `mode` if need be, and waits up to `patience_seconds` for another holder to release it.
  FileLock(const std::filesystem::path& file, int64_t byte, double patience_seconds, unsigned mode = 0666);
  ~FileLock();

  /// Returns 0 if the lock was taken, EAGAIN if another still holds it, or else an errno value.
  int failure() const { return failure_; }

  /// Looks without taking the lock, so that a reader never keeps a writer out. An absent file has no holder.
  static bool is_held(const std::filesystem::path& file, int64_t byte);

 private:
  Descriptor file_;
  int64_t byte_;
  int failure_;
};

/// An exclusive lock on a folder among this machine's processes, which leaves no file in it. It only guards a few
/// renames, so if the folder cannot be locked or the wait runs out, the caller goes on without the lock.
class FolderLock {
 public:
  /// Wait only briefly for a person's own folder, since their script may have locked it with flock(1).
  explicit FolderLock(const std::filesystem::path& folder, double patience_seconds = 30);
  ~FolderLock();

 private:
  Descriptor folder_;
};

}  // namespace ty
