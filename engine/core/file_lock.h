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
  /// Creates the file, with `mode`, if need be, and waits that long for another holder to leave.
  FileLock(const std::filesystem::path& file, int64_t byte, double patience_seconds, unsigned mode = 0666);
  ~FileLock();

  /// 0 if the lock was taken, EAGAIN if another still holds it, or else an errno value.
  int failure() const { return failure_; }

  /// Looks without taking the lock, so that a reader never keeps a writer out. An absent file has no holder.
  static bool is_held(const std::filesystem::path& file, int64_t byte);

 private:
  Descriptor file_;
  int64_t byte_;
  int failure_;
};

/// Has this machine's processes take turns with a folder, and leaves no file in it. It guards a few renames, so where
/// the folder cannot be locked, or is held for longer than that takes, the caller goes on without it.
class FolderLock {
 public:
  /// A person's own folder wants little patience, since their script may hold it, as with flock(1).
  explicit FolderLock(const std::filesystem::path& folder, double patience_seconds = 30);
  ~FolderLock();

 private:
  Descriptor folder_;
};

}  // namespace ty
