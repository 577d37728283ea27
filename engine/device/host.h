#pragma once

// What Linux says of the processor and its memory. `root` is where proc/ and sys/ are looked for.

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "engine/core/files.h"

namespace ty {

std::string processor_name(const fs::path& root = "/");

struct HostMemory {
  int64_t total_bytes = 0;
  int64_t free_bytes = 0;  ///< Counts file caches, which the system gives up on demand.
};

/// Within the limits of this process's control group and of those above it.
HostMemory host_memory(const fs::path& root = "/");

/// What this process has in main memory now, without mapped files.
int64_t resident_bytes();

/// Any thread may read it.
class LoadMeter {
 public:
  explicit LoadMeter(fs::path root = "/") : root_(std::move(root)) {}

  /// The busy share of all cores since the previous reading. The first gives the last minute's.
  std::optional<double> read();

 private:
  fs::path root_;
  std::mutex mutex_;
  int64_t busy_ticks_ = 0;
  int64_t all_ticks_ = 0;
  std::optional<double> load_;
};

}  // namespace ty
