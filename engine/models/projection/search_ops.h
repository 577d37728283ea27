#pragma once

// The row ops of a search. Of |q - t|² = |q|² + 2 (|t|²/2 - q·t) only the bracket ranks the rows t, and a matrix
// product gives all its dot products.

#include <cmath>

#include "engine/device/rows.h"
#include "engine/evaluation/heaps.h"
#include "engine/models/projection/backend.h"

namespace ty::projection {

struct HalfSquares {
  static constexpr int kLanes = 32;
  const float* rows;
  int64_t dim;
  float* to;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    float sum = 0;
    share(team, dim, [&](int64_t at) { sum += rows[row * dim + at] * rows[row * dim + at]; });
    sum = team.sum(sum);
    if (team.lane() == 0) to[row] = sum / 2;
  }
};

/// A team scans one query's products. Few of them enter its heap, so reading them bounds it.
struct KeepNearest {
  static constexpr int kLanes = 32;
  Heaps heaps;
  const float* products;
  const float* half_squares;
  const uint32_t* queries;
  const uint32_t* members;
  int64_t columns;
  bool skips_itself;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const uint32_t query = queries[row];
    const float* worst = heaps.scores + query * heaps.count;
    for (int64_t first = 0; first < columns; first += Team::kLanes) {
      const int64_t column = first + team.lane();
      const float score = column < columns ? half_squares[column] - products[row * columns + column] : INFINITY;
      team.funnel(score < *worst, score, column, [&](float its_score, int64_t its_column) {
        if (its_score < *worst && (!skips_itself || members[its_column] != query))
          heaps.replace_worst(query, its_score, members[its_column]);
      });
    }
  }
};

/// Puts true distances in place of the scores, which rounding has blurred.
struct MeasureNearest {
  static constexpr int kLanes = 32;
  Heaps heaps;
  const float* table;
  const float* queries;
  int64_t dim;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t slot, const Team& team) const {
    if (heaps.rows[slot] == kNoRow) return;
    const float* query = queries + slot / heaps.count * dim;
    const float* other = table + heaps.rows[slot] * dim;
    // There are several partial sums, so that a CPU need not wait for each addition.
    constexpr int64_t kRun = Team::kLanes == 1 ? 8 : 1;
    float sums[kRun] = {};
    const auto square = [&](int64_t at) { return (query[at] - other[at]) * (query[at] - other[at]); };
    share(team, dim / kRun, [&](int64_t run) {
      for (int64_t at = 0; at < kRun; ++at) sums[at] += square(run * kRun + at);
    });
    float sum = 0;
    for (int64_t at = dim / kRun * kRun; at < dim; ++at) sum += square(at);
    for (const float part : sums) sum += part;
    sum = team.sum(sum);
    if (team.lane() == 0) heaps.scores[slot] = sqrtf(sum);
  }
};

}  // namespace ty::projection
