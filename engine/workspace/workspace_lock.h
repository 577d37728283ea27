#pragma once

#include <optional>

#include "engine/core/file_lock.h"
#include "engine/core/files.h"

namespace ty {

/// Held for the moment in which a dataset or a run is added, renamed or removed, so that a check and the change that
/// relies on it are one step. Readers never take it, and it works on a full disk. A thread that holds it may take it
/// again.
class WorkspaceLock {
 public:
  /// Throws WriteError if the workspace cannot be written, or if another program keeps the lock for a minute.
  explicit WorkspaceLock(const fs::path& root);
  ~WorkspaceLock();
  WorkspaceLock(const WorkspaceLock&) = delete;
  WorkspaceLock& operator=(const WorkspaceLock&) = delete;

 private:
  fs::path root_;
  std::optional<FileLock> lock_;  ///< Empty if this thread held it already.
};

}  // namespace ty
