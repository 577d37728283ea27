#pragma once

// Readers and an owner meet through the run's folder. That fails just when it matters, on a disk that is full or
// read-only. So within one process they also meet here.

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/workspace/run_folder.h"

namespace ty {

struct OwnerDesk {
  std::mutex mutex;
  std::optional<RunRecord> record;  ///< Only while the folder's is out of date.
  std::vector<fs::path> snapshot_places;
  std::vector<RunOrder> orders;

  /// Only the holder of the run's lock opens and closes it.
  static std::shared_ptr<OwnerDesk> open(const fs::path& run_folder);
  /// Null unless this process owns the run.
  static std::shared_ptr<OwnerDesk> find(const fs::path& run_folder);
  static void close(const fs::path& run_folder);
};

}  // namespace ty
