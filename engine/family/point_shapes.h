#pragma once

// PCA and k-means for the explorer. Both are fitted to a sample, and give the same result every time.

#include "engine/export/embedding.h"

namespace ty {

/// Rows of `dim` numbers, which count as scaled to length 1 if `by_angle` is set.
struct RowsView {
  std::span<const float> values;
  int64_t dim = 0;
  bool by_angle = false;

  int64_t rows() const { return std::ssize(values) / dim; }
};

/// Projects each row onto the first `count` principal components.
std::vector<float> principal_components(const RowsView& rows, int count);

/// Returns each row's k-means cluster. The largest cluster has the number 0.
std::vector<uint32_t> clusters_of(const RowsView& rows, int count, const Progress& progress = {});

}  // namespace ty
