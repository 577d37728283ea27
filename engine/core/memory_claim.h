#pragma once

// Checks that memory is free before it is filled. Past a control group's limit, or the machine's, no allocation fails:
// the process is killed when it touches the pages. Any thread may call these, and a claim that does not fit throws
// OutOfMemory.

#include <algorithm>
#include <cstdint>

namespace ty {

/// Returns how much memory may still be claimed. A reserve is kept back for the small allocations that make no claim.
int64_t claimable_bytes();

/// Reserves memory against other claims while its owner allocates and fills it. If it does not fit beside other
/// threads' claims it waits for them to end, so a thread that holds a claim must not make another.
class MemoryClaim {
 public:
  explicit MemoryClaim(double bytes);
  ~MemoryClaim();
  MemoryClaim(const MemoryClaim&) = delete;
  MemoryClaim& operator=(const MemoryClaim&) = delete;

 private:
  int64_t bytes_ = 0;
};

/// Checks without reserving, for memory that is small or that no other thread competes for. Small amounts add up before
/// the system is asked.
inline void require_memory(double bytes) { const MemoryClaim claim(bytes); }

/// Checks the memory for something that grows in small steps. Most calls cost only a comparison.
inline void require_growth(size_t bytes_before, size_t bytes_after) {
  constexpr size_t kStep = size_t{1} << 14;
  const size_t steps = bytes_after / kStep - bytes_before / kStep;
  if (steps > 0) require_memory(static_cast<double>(steps * kStep));
}

/// Checks the memory and reserves capacity, before `more` items are appended to a vector or a string.
template <class Container>
void make_room(Container& items, size_t more = 1) {
  constexpr size_t kItemBytes = sizeof(typename Container::value_type);
  const size_t size = items.size() + more;
  if (size <= items.capacity()) return require_growth(items.size() * kItemBytes, size * kItemBytes);
  // The old items and their copies are held at once.
  const MemoryClaim claim(static_cast<double>(size) * kItemBytes);
  items.reserve(std::max(size, 2 * items.capacity()));
}

}  // namespace ty
