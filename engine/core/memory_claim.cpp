#include "engine/core/memory_claim.h"

#include <malloc.h>

#include <atomic>
#include <condition_variable>
#include <mutex>

#include "engine/core/memory.h"

namespace ty {
namespace {

constexpr int64_t kLeastReserveBytes = int64_t{32} << 20;
constexpr int64_t kMostUnmeasuredBytes = int64_t{16} << 20;

/// There is one account of claims, because the limit on memory applies to the whole process.
struct Claims {
  std::mutex mutex;
  std::condition_variable ended;
  int64_t held_bytes = 0;
  /// This much may be claimed before the system is asked again.
  std::atomic<int64_t> unmeasured_bytes = 0;
};

Claims& all_claims() {
  // It is never destroyed, since a thread may still read while the process ends.
  static auto* const only = new Claims;
  return *only;
}

}  // namespace

int64_t claimable_bytes() {
  const HostMemory memory = host_memory();
  if (memory.total_bytes == 0) return int64_t{1} << 62;
  // The reserve grows with the memory in use, because page tables and allocators add an overhead to it.
  return std::max<int64_t>(0, memory.free_bytes - kLeastReserveBytes - resident_bytes() / 64);
}

MemoryClaim::MemoryClaim(double bytes) {
  Claims& claims = all_claims();
  const auto wanted = static_cast<int64_t>(std::min(bytes, 0x1p61));
  if (wanted <= kMostUnmeasuredBytes && claims.unmeasured_bytes.fetch_sub(wanted) >= wanted) return;
  std::unique_lock lock(claims.mutex);
  int64_t left = 0;
  for (bool trimmed = false; (left = claimable_bytes() - claims.held_bytes - wanted) < 0;) {
    if (claims.held_bytes > 0) {
      claims.ended.wait(lock);
    } else if (!trimmed) {
      // What was freed counts as used until the allocator hands it back.
      ::malloc_trim(0);
      trimmed = true;
    } else {
      claims.unmeasured_bytes = 0;
      throw OutOfMemory(bytes);
    }
  }
  claims.unmeasured_bytes = std::min(kMostUnmeasuredBytes, left / 4);
  claims.held_bytes += bytes_ = wanted;
}

MemoryClaim::~MemoryClaim() {
  if (bytes_ == 0) return;
  Claims& claims = all_claims();
  const std::scoped_lock lock(claims.mutex);
  claims.held_bytes -= bytes_;
  claims.ended.notify_all();
}

}  // namespace ty
