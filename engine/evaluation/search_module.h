#pragma once

#include "engine/evaluation/top_k.h"

namespace ty {

/// Returns the most queries, and the most items, in one product.
inline int64_t search_tile_rows(const Device& device) { return device.is_gpu() ? 4096 : 1024; }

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
