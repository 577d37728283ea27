#pragma once

// Ranks that each train a copy of the tables merge them at the end of a round.

#include "engine/models/graph/tile.h"

namespace ty::graph {

/// A rank trains on its share of the tiles at a rate that many times higher, and the copies are averaged. Above this
/// many ranks the rate would be unstable, and the merge makes up for the rest.
inline constexpr int kMostBoost = 4;

TY_HOST_DEVICE float rate_boost(int ranks) { return static_cast<float>(ranks < kMostBoost ? ranks : kMostBoost); }

/// A row is taken to close in on its goal exponentially. A hub's has gone all the way on each rank, so its changes are
/// averaged; those to a row that is seldom seen are added up.
struct MergeRule {
  int ranks = 1;
  /// How far a row that is in every tile once would close in on one rank at the plain rate, in e-folds.
  float exposure = 0;

  TY_HOST_DEVICE float weight(float presence) const {
    const float folds = exposure * fabsf(presence);
    const auto count = static_cast<float>(ranks);
    if (ranks <= kMostBoost || folds < 1e-6F) return 1 / rate_boost(ranks);
    return expm1f(-count * folds) / (count * expm1f(-rate_boost(ranks) * folds));
  }
  /// This rank's term of the merged number, which is the sum over the ranks. One rank gives what the number was at the
  /// start of the round, and the others give 0 for that.
  TY_HOST_DEVICE float term(float value, float before, float row_weight) const {
    return row_weight * value + (1 - row_weight * static_cast<float>(ranks)) * before;
  }
};

struct RowRange {
  int64_t first = 0;
  int64_t count = 0;

  static RowRange of(int64_t nodes, int rank, int ranks) {
    return {nodes * rank / ranks, nodes * (rank + 1) / ranks - nodes * rank / ranks};
  }
  TY_HOST_DEVICE bool has(int64_t row) const { return row >= first && row < first + count; }
};

/// The rows whose values at the start of a round one rank keeps. A plain average needs none.
inline RowRange remembered_rows(int64_t nodes, int rank, int ranks) {
  return ranks > kMostBoost ? RowRange::of(nodes, rank, ranks) : RowRange();
}

}  // namespace ty::graph
