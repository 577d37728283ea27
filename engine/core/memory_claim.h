#pragma once

// Asks before memory is filled. Past a control group's limit, or the machine's, no allocation fails: the process is
// killed when it touches the pages. Any thread may call all of these, and each throws OutOfMemory.

#include <algorithm>
#include <cstdint>

namespace ty {

/// What may still be filled, after a reserve for all that is too small to ask.
int64_t claimable_bytes();

/// Sets memory aside from other claims while its maker fills it. It waits for those of other threads if it would not
/// fit beside them, so a thread that holds a claim must not make another.
class MemoryClaim {
 public:
  explicit MemoryClaim(double bytes);
  ~MemoryClaim();
  MemoryClaim(const MemoryClaim&) = delete;
  MemoryClaim& operator=(const MemoryClaim&) = delete;

 private:
  int64_t bytes_ = 0;
};

/// For memory that is small, or that no other thread competes for. Small amounts add up before the system is asked.
inline void require_memory(double bytes) { const MemoryClaim claim(bytes); }

/// For something that grows in place by little steps, most of which cost only a comparison.
inline void require_growth(size_t bytes_before, size_t bytes_after) {
  constexpr size_t kStep = size_t{1} << 14;
  const size_t steps = bytes_after / kStep - bytes_before / kStep;
  if (steps > 0) require_memory(static_cast<double>(steps * kStep));
}

/// Call it before `more` items are appended to a vector or a string.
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
