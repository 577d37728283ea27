#pragma once

#include <vector>

#include "engine/workspace/run_folder.h"

namespace ty {

/// The lock on a run's folder. It excludes threads as well as processes, and the system frees it when a process dies.
class RunLock {
 public:
  /// Throws InputError, which speaks of the run as `name`, if the lock is held.
  RunLock(const fs::path& folder, std::string_view name);
  ~RunLock();
  RunLock(const RunLock&) = delete;
  RunLock& operator=(const RunLock&) = delete;

  /// Looks without taking the lock, so that a reader never keeps an owner out.
  static bool is_held(const fs::path& folder);

 private:
  int descriptor_;
};

/// The writer's side of a run. One thread at a time calls it. No call waits for the disk; writes throw WriteError.
class RunOwner {
 public:
  /// Takes the lock, and clears away what a dead owner left half written.
  RunOwner(RunFolder folder, std::string_view name);

  const RunFolder& folder() const { return folder_; }
  fs::path log_file() const;

  void write_record(const RunRecord& record);
  void write_points(const std::vector<MetricPoint>& points);
  /// Those sent to this owner since the last call, oldest first.
  std::vector<RunCommand> take_commands();

 private:
  RunFolder folder_;
  Cursor commands_;  ///< Set before the lock is taken: a command can only be sent after that.
  RunLock lock_;
  bool last_append_failed_ = false;
};

}  // namespace ty
