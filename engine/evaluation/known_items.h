#pragma once

// The items that a search leaves out for each query, on any device.

#include <numeric>

#include "engine/device/rows.h"
#include "engine/evaluation/top_k.h"

namespace ty {

/// A query's known items are items[offsets[query] .. offsets[query + 1]), ascending.
struct KnownItems {
  const uint64_t* offsets;
  const uint32_t* items;

  KnownItems from(int64_t query) const { return {offsets + query, items}; }

  TY_ROW_CODE bool contains(int64_t query, uint32_t item) const {
    uint64_t low = offsets[query], high = offsets[query + 1];
    while (low < high) {
      const uint64_t middle = (low + high) / 2;
      if (items[middle] == item) return true;
      if (items[middle] < item) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return false;
  }
};

/// Holds the arrays of KnownItems in main memory. It must outlive what on() returns.
class KnownLists {
 public:
  /// The search's known pairs must be sorted. An upload cannot be empty, so the items have one entry to spare.
  explicit KnownLists(const TopKSearch& search)
      : offsets_(search.queries.size() / search.dim + 1), items_(search.known.size() + 1) {
    for (size_t at = 0; at < search.known.size(); ++at) {
      ++offsets_[search.known[at].first + 1];
      items_[at] = search.known[at].second;
    }
    std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
  }

  template <class Rows>
  KnownItems on(Rows& device) const {
    return {device.borrow("known pairs", std::span<const uint64_t>(offsets_)).data(),
            device.borrow("known pairs", std::span<const uint32_t>(items_)).data()};
  }

 private:
  std::vector<uint64_t> offsets_;
  std::vector<uint32_t> items_;
};

}  // namespace ty
