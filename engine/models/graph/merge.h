#pragma once

// Ranks that each train a copy of the tables merge them at the end of a round.

#include "engine/models/graph/tile.h"

namespace ty::graph {

/// Each of n ranks trains on its share of the tiles at n times the learning rate, and the copies are averaged. Scaling
/// the rate by more than this would be unstable, so with more ranks MergeRule makes up for the rest.
inline constexpr int kMostRateScale = 4;

TY_HOST_DEVICE float rate_scale(int ranks) {
  return static_cast<float>(ranks < kMostRateScale ? ranks : kMostRateScale);
}

/// Weighs the ranks' changes to a row, on the assumption that a row converges exponentially. A hub's row has converged
/// on each rank, so its changes are averaged. The changes to a row that is seldom seen are added up.
struct MergeRule {
  int ranks = 1;
  /// How many e-folds a row that is once in every tile would converge by, on one rank at the unscaled rate.
  float exposure = 0;

  TY_HOST_DEVICE float weight(float frequency) const {
    const float folds = exposure * fabsf(frequency);
    const auto count = static_cast<float>(ranks);
    if (ranks <= kMostRateScale || folds < 1e-6F) return 1 / rate_scale(ranks);
    return expm1f(-count * folds) / (count * expm1f(-rate_scale(ranks) * folds));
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

/// Returns the rows whose values at the start of a round this rank must keep. A plain average needs none.
inline RowRange baseline_rows(int64_t nodes, int rank, int ranks) {
  return ranks > kMostRateScale ? RowRange::of(nodes, rank, ranks) : RowRange();
}

}  // namespace ty::graph
