#pragma once

// Arrays of many millions of entries, which all cores fill at once.

#include <algorithm>
#include <vector>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/core/tensor.h"

namespace ty::data {

/// A zeroed array. Unlike a vector's, its pages are first touched by the threads that fill it. Copies share them.
template <class T>
struct PagedArray : std::span<T> {
  PagedArray() = default;
  /// Throws OutOfMemory.
  explicit PagedArray(size_t count) {
    require_memory(static_cast<double>(count * sizeof(T)));
    pages = allocate_pages(count * sizeof(T));
    std::span<T>::operator=({static_cast<T*>(pages.get()), count});
  }

  std::shared_ptr<void> pages;
};

/// A key's entries are those from offsets[key] to offsets[key + 1].
template <class Entry>
struct Groups {
  std::vector<uint64_t> offsets;
  PagedArray<Entry> entries;

  std::span<Entry> of(int64_t key) const { return entries.subspan(offsets[key], offsets[key + 1] - offsets[key]); }
};

/// A stable counting sort. each(part, take) calls take(key, entry) for the entries of one part, and is called twice for
/// each. `likely_entries` only decides how many threads are worth a count for every key.
template <class Entry, class Each>
Groups<Entry> group_by_key(int64_t parts, int64_t keys, int64_t likely_entries, const Each& each) {
  const auto threads =
      static_cast<int>(std::clamp<int64_t>(std::min(parts, likely_entries / (keys + 1)), 1, core_count()));
  const auto each_of_thread = [&](int thread, const auto& take) {
    for (int64_t part = parts * thread / threads; part < parts * (thread + 1) / threads; ++part) each(part, take);
  };
  const PagedArray<uint32_t> places(threads * keys);
  on_threads(threads, [&](int thread) {
    each_of_thread(thread, [own = places.data() + thread * keys](uint32_t key, const Entry&) { ++own[key]; });
  });
  Groups<Entry> groups{std::vector<uint64_t>(keys + 1)};
  uint32_t place = 0;
  for (int64_t key = 0; key < keys; ++key) {
    for (int thread = 0; thread < threads; ++thread) {
      const uint32_t count = places[thread * keys + key];
      places[thread * keys + key] = place;
      place += count;
    }
    groups.offsets[key + 1] = place;
  }
  groups.entries = PagedArray<Entry>(place);
  on_threads(threads, [&](int thread) {
    each_of_thread(thread, [own = places.data() + thread * keys, to = groups.entries.data()](
                               uint32_t key, const Entry& entry) { to[own[key]++] = entry; });
  });
  return groups;
}

}  // namespace ty::data
