#pragma once

// Skip-gram with negative sampling, in tiles. The CPU and GPU loops share these formulas.
//
// A tile is 32 nodes of random walk, and 16 negative samples that they share, drawn by degree to the power
// `negative_exponent`. Each walk node's vertex vector is pulled toward the context vectors of the nodes in its window,
// and pushed from those of the negatives. So 80 rows read from memory serve 290 positive pairs at window 5. All
// gradients come from the rows as they were read.
//
// A tile is 32 nodes of random walk and 16 random nodes. Each walk node's vertex vector is pulled toward the context
// vectors of its partners on the walk, and pushed from those of the 16 negatives. So 80 rows read from memory serve
// 290 positive pairs at window 5. All gradients come from the rows as they were read.

#include <cmath>
#include <cstdint>

#include "engine/core/random.h"

namespace ty::graph {

inline constexpr int kWalkNodes = 32;
inline constexpr int kNegatives = 16;
inline constexpr int kContextRows = kWalkNodes + kNegatives;
inline constexpr int kTileRows = kWalkNodes + kContextRows;

/// What a random stream is for. Stored runs depend on these numbers.
enum Purpose : uint32_t { kInitialVectors = 1, kWalks = 2, kNegativeNodes = 3, kHoldout = 4, kNonEdges = 5 };

struct Tile {
  uint32_t nodes[kContextRows];  ///< The walk, then the negatives.
  /// Bit i is set where a walk begins. A walk that reaches a dead end is followed by another, to fill the tile.
  uint32_t starts;
};

/// Returns a bit mask of the positions that pair with `position`: those on its walk, at most `window` steps away.
TY_HOST_DEVICE uint32_t window_mask(uint32_t starts, int position, int window) {
  uint32_t bits = 0;
  for (int at = position; at > 0 && at > position - window && (starts >> at & 1) == 0; --at) bits |= 1U << (at - 1);
  for (int at = position + 1; at < kWalkNodes && at <= position + window && (starts >> at & 1) == 0; ++at) {
    bits |= 1U << at;
  }
  return bits;
}

struct UpdateRule {
  int dim = 0;
  int window = 0;
  float learning_rate = 0;
  float weight_decay = 0;
  float negative_weight = 0;
  float max_change = 0;  ///< No update moves a number further, so vectors cannot grow exponentially.
  int64_t total_tiles = 0;
  int parallel_tiles = 1;
  float budget = 4;
  float contention = 1;  ///< How many times as often a node is in a tile as it would be with whole tables.

  /// Returns a row's step size. Updates that are computed from the same stale row add up, and on a hub they would
  /// overshoot. So a row's writers share `budget` full steps: its `copies` in this tile, and those expected in the
  /// other tiles in flight. `frequency` is the mean number of times that the node appears in a tile, negated if its
  /// vertex is frozen.
  TY_HOST_DEVICE float step(int64_t tile, int copies, float frequency, bool vertex) const {
    if (vertex && copysignf(1, frequency) < 0) return 0;
    const float remaining = static_cast<float>(total_tiles - tile) / static_cast<float>(total_tiles);
    const float writers =
        static_cast<float>(copies) + static_cast<float>(parallel_tiles - 1) * contention * fabsf(frequency);
    return learning_rate * fminf(remaining, budget / writers);
  }

  /// The weight of each negative for a vertex row that is in `pairs` pairs.
  TY_HOST_DEVICE float negative_share(int pairs) const {
    return static_cast<float>(pairs) * negative_weight * (1.0F / kNegatives);
  }

  /// A row decays in proportion to the weight of the terms that it is in. Rows are numbered vertices, contexts,
  /// negatives; `pairs` counts those of the row's position, or of the whole tile for a negative.
  TY_HOST_DEVICE float decay(int row, int pairs) const {
    if (row >= 2 * kWalkNodes) return weight_decay * negative_share(pairs);
    return weight_decay * static_cast<float>(pairs) * (row < kWalkNodes ? 1 + negative_weight : 1);
  }
};

/// Writes the numbers 4 x `quad` to 4 x `quad` + 3 of a node's initial vertex vector. Context vectors start at zero.
TY_HOST_DEVICE void initial_values(uint64_t seed, int64_t node, int quad, int dim, float* values) {
  const RandomWords words = RandomStream(seed, kInitialVectors, static_cast<uint64_t>(node) << 8 | quad).next();
  const uint32_t word[4] = {words.a, words.b, words.c, words.d};
  for (int at = 0; at < 4; ++at) {
    values[at] = 4 * quad + at < dim ? (unit_float(word[at]) - 0.5F) / static_cast<float>(dim) : 0;
  }
}

/// Writes the whole vector, and zeros up to the next multiple of four.
inline void initial_row(uint64_t seed, int64_t node, int dim, float* row) {
  for (int quad = 0; 4 * quad < dim; ++quad) initial_values(seed, node, quad, dim, row + ptrdiff_t{4} * quad);
}

}  // namespace ty::graph
