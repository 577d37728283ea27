#pragma once

// Keeps the best rows for each query of a search, on any device.

#include <cmath>

#include "engine/device/rows.h"
#include "engine/evaluation/top_k.h"

namespace ty {

/// Has a max-heap for each query, of the rows with the lowest scores so far. The worst of them comes first.
struct Heaps {
  float* scores;
  uint32_t* rows;
  int64_t count;

  TY_ROW_CODE void replace_worst(int64_t query, float score, uint32_t row) const {
    float* own_scores = scores + query * count;
    uint32_t* own_rows = rows + query * count;
    int64_t at = 0;
    for (int64_t child = 1; child < count; child = 2 * at + 1) {
      if (child + 1 < count && own_scores[child + 1] > own_scores[child]) ++child;
      if (own_scores[child] <= score) break;
      own_scores[at] = own_scores[child];
      own_rows[at] = own_rows[child];
      at = child;
    }
    own_scores[at] = score;
    own_rows[at] = row;
  }
};

struct EmptyHeaps {
  static constexpr int kLanes = 1;
  Heaps heaps;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t at, const Team& /*team*/) const {
    heaps.scores[at] = INFINITY;
    heaps.rows[at] = kNoRow;
  }
};

}  // namespace ty
