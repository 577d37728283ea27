#pragma once

// How much main memory this process may have. `root` is where proc/ and sys/ are looked for.

#include <cstdint>

#include "engine/core/error.h"
#include "engine/core/files.h"

namespace ty {

struct HostMemory {
  int64_t total_bytes = 0;
  int64_t free_bytes = 0;  ///< Counts file caches, which the system gives up on demand, and no swap space.
};

/// Returns the memory within the limits of this process's control group, of the groups above it, and of RLIMIT_AS and
/// RLIMIT_DATA. Both figures are 0 where the system does not report them.
HostMemory host_memory(const fs::path& root = "/");

/// Returns how much main memory this process holds now, without mapped files.
int64_t resident_bytes();

/// Main memory has no room for that many more bytes.
class OutOfMemory : public Error {
 public:
  explicit OutOfMemory(double bytes);
  int64_t bytes() const { return bytes_; }

 private:
  int64_t bytes_;
};

}  // namespace ty
