#pragma once

#include <hwy/aligned_allocator.h>

#include <array>
#include <cstdint>

#include "engine/models/graph/tile.h"

namespace ty::graph {

/// A tile while a CPU thread trains it. Rows are numbered vertices, contexts, negatives.
struct TileWork {
  /// Vertex by context: first the scores, then the loss's slope against each, with its sign turned.
  alignas(64) float slopes[kWalkNodes][kContextRows];
  /// 1 for a positive pair, else 0.
  alignas(64) float is_pair[kWalkNodes][kWalkNodes];
  std::array<int, kWalkNodes> pairs_at;
  int pairs;
  uint32_t starts;  ///< The tile's, for which the three above hold. No tile has 0.

  std::array<float*, kTileRows> homes;       ///< In the tables.
  std::array<float*, kTileRows> next_homes;  ///< The next tile's, which are prefetched meanwhile.
  std::array<float, kTileRows> steps;
  std::array<float, kTileRows> decays;
  std::array<float, kWalkNodes> negative_shares;

  hwy::AlignedFreeUniquePtr<float[]> copies;  ///< The rows as they were read.
  int copy_stride;
  int table_stride;
  int window;
  float max_change;

  float* copy(int row) const { return copies.get() + static_cast<ptrdiff_t>(row) * copy_stride; }
};

}  // namespace ty::graph
