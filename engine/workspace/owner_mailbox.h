#pragma once

// Readers and an owner communicate through the run's folder. That fails just when it matters, on a disk that is full or
// read-only, so within one process they also share the record and the commands in memory.

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/workspace/run_folder.h"

namespace ty {

struct OwnerMailbox {
  std::mutex mutex;
  std::optional<RunRecord> record;  ///< Only while the folder's is out of date.
  std::vector<fs::path> snapshot_places;
  std::vector<RunOrder> orders;

  /// Only the holder of the run's lock opens and closes it.
  static std::shared_ptr<OwnerMailbox> open(const fs::path& run_folder);
  /// Returns null unless this process owns the run.
  static std::shared_ptr<OwnerMailbox> find(const fs::path& run_folder);
  static void close(const fs::path& run_folder);
};

}  // namespace ty
