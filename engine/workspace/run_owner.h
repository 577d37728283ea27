#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <vector>

#include "engine/core/file_lock.h"
#include "engine/workspace/run_folder.h"

namespace ty {

struct OwnerMailbox;

/// The lock on a run's folder. It excludes threads as well as processes, and the system frees it when a process dies.
class RunLock {
 public:
  /// Throws InputError, which speaks of the run as `name`, if the lock is held.
  RunLock(const fs::path& folder, std::string_view name);

  /// Looks without taking the lock, so that a reader never keeps an owner out.
  static bool is_held(const fs::path& folder);

 private:
  FileLock lock_;
};

/// The writer's side of a run. Writes throw WriteError.
class RunOwner {
 public:
  /// Takes the lock, and clears away what a dead owner left half written.
  RunOwner(RunFolder folder, std::string_view name);
  ~RunOwner();

  const RunFolder& folder() const { return folder_; }
  fs::path log_file() const;

  /// One thread at a time calls these three, and none of them waits for the disk.
  /// If the run's folder has vanished, write_record() makes it again.
  void write_record(const RunRecord& record);
  void write_points(const std::vector<MetricPoint>& points);
  /// Returns the commands that were sent to this owner since the last call.
  std::vector<RunOrder> take_orders();

  /// Any thread may call these three. This process knows of the change even if the write fails, and a later
  /// write_record() stores it.
  void write_spec(std::string text);
  void add_snapshot_place(const fs::path& place);
  void set_snapshot_places(const std::vector<fs::path>& places);

 private:
  void store_facts();

  RunFolder folder_;
  std::string name_;
  Cursor commands_;  ///< Set before the lock is taken: a command can only be sent after that.
  std::unique_ptr<RunLock> lock_;
  std::shared_ptr<OwnerMailbox> mailbox_;
  bool last_append_failed_ = false;

  std::mutex facts_mutex_;
  /// The files that a run cannot do without, by name, and those of them that the folder lacks.
  std::map<fs::path, std::string> facts_;
  std::set<fs::path> unstored_;
};

}  // namespace ty
