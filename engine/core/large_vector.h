#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <memory>
#include <vector>

namespace ty {

/// Leaves new values uninitialised, so that the threads that fill them share the page faults.
template <class Value>
struct UninitializedAllocator : std::allocator<Value> {
  UninitializedAllocator() = default;
  template <class Other>
  UninitializedAllocator(const UninitializedAllocator<Other>& /*other*/) {}

  /// Large blocks get huge pages, which are quicker to fault in and to free.
  Value* allocate(size_t count) {
    Value* values = std::allocator<Value>::allocate(count);
    constexpr size_t kPage = 4096;
    if (const size_t bytes = count * sizeof(Value); bytes >= size_t{8} << 20) {
      const size_t before = reinterpret_cast<uintptr_t>(values) % kPage;
      ::madvise(reinterpret_cast<char*>(values) - before, bytes + before, MADV_HUGEPAGE);
    }
    return values;
  }
  template <class Other>
  void construct(Other* place) {
    ::new (static_cast<void*>(place)) Other;
  }
  template <class Other, class From>
  void construct(Other* place, From&& from) {
    ::new (static_cast<void*>(place)) Other(std::forward<From>(from));
  }
};

/// A vector whose resize() does not write.
template <class Value>
using LargeVector = std::vector<Value, UninitializedAllocator<Value>>;

}  // namespace ty
