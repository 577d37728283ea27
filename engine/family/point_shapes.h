#pragma once

// Quick summaries of how many vectors lie. Both are fitted to a sample, and give the same result every time.

#include "engine/export/embedding.h"

namespace ty {

/// Rows of `dim` numbers, which count as scaled to length 1 if `by_angle` is set.
struct RowsView {
  std::span<const float> values;
  int64_t dim = 0;
  bool by_angle = false;

  int64_t rows() const { return std::ssize(values) / dim; }
};

/// Each row's place along the `count` directions in which the rows differ most.
std::vector<float> principal_components(const RowsView& rows, int count);

/// Each row's cluster by k-means, numbered from the largest.
std::vector<uint32_t> clusters_of(const RowsView& rows, int count, const Progress& progress = {});

}  // namespace ty
