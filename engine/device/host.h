#pragma once

// What Linux says of the processor. `root` is where proc/ and sys/ are looked for.

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "engine/core/files.h"

namespace ty {

std::string processor_name(const fs::path& root = "/");

/// Measures the CPU's load. Any thread may read it.
class LoadMeter {
 public:
  explicit LoadMeter(fs::path root = "/") : root_(std::move(root)) {}

  /// Returns the busy share of all cores since the previous reading. The first reading gives that of the last minute.
  std::optional<double> read();

 private:
  fs::path root_;
  std::mutex mutex_;
  int64_t busy_ticks_ = 0;
  int64_t all_ticks_ = 0;
  std::optional<double> load_;
};

}  // namespace ty
