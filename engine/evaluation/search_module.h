#pragma once

#include <algorithm>

#include "engine/evaluation/top_k.h"

namespace ty {

/// Returns the most queries, and the most items, in one product.
inline int64_t search_tile_rows(const Device& device) { return device.is_gpu() ? 4096 : 1024; }

/// The rows that the GPU's fused search holds at a time.
struct FusedTiles {
  /// A block of threads scores this many queries and items at a time, over this many of their numbers.
  static constexpr int kQueries = 256, kItems = 128, kDepth = 16;

  FusedTiles(int64_t all_queries, int64_t all_items, int64_t dim, int64_t count) : depth(whole(dim, kDepth)) {
    constexpr int64_t kMostBytes = int64_t{128} << 20;
    queries = whole(std::clamp<int64_t>(kMostBytes / (4 * depth + 8 * count), 1, all_queries + 1), kQueries);
    items = whole(std::clamp<int64_t>(kMostBytes / (4 * depth), 1, all_items + 1), kItems);
  }
  static int64_t whole(int64_t number, int64_t step) { return (number + step - 1) / step * step; }

  int64_t depth;
  int64_t queries;
  int64_t items;
};

/// The entry of the CPU's and the GPU's modules.
class SearchModule {
 public:
  virtual ~SearchModule() = default;

  /// The known pairs are sorted. `found` has its size, and gets each query's items in no order, with negated scores.
  virtual void search(const TopKSearch& search, const Device& device, const Progress& progress, TopK& found) const = 0;
};

/// Does what find_top_k() does, with the module's scores in place of dot products.
TopK find_top_k(const SearchModule& module, TopKSearch search, const Device& device, const Progress& progress);

}  // namespace ty
