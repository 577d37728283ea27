#pragma once

#include <hwy/aligned_allocator.h>

#include <array>
#include <cstdint>

#include "engine/models/graph/tile.h"

namespace ty::graph {

/// A tile while a CPU thread trains it. Rows are numbered vertices, contexts, negatives.
struct TileWork {
  /// A vertex by context matrix. It first holds the logits, and then the loss's negative gradient with respect to each.
  alignas(64) float gradients[kWalkNodes][kContextRows];
  /// 1 for a positive pair, else 0.
  alignas(64) float is_pair[kWalkNodes][kWalkNodes];
  std::array<int, kWalkNodes> pairs_at;
  int pairs;
  uint32_t starts;  ///< The Tile::starts that the three members above were computed for. No tile has 0.

  std::array<float*, kTileRows> addresses;       ///< Where each row lies in the tables.
  std::array<float*, kTileRows> next_addresses;  ///< The next tile's rows, which are prefetched meanwhile.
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
