#pragma once

// PCA and k-means. Both are fitted to a sample, and give the same result every time.

#include "engine/export/embedding.h"

namespace ty {

/// Rows of `dim` numbers, which count as scaled to length 1 if `by_angle` is set.
struct RowsView {
  std::span<const float> values;
  int64_t dim = 0;
  bool by_angle = false;

  int64_t rows() const { return std::ssize(values) / dim; }
};

/// Returns the first `count` principal axes as rows, and then the mean.
std::vector<float> principal_axes(const RowsView& rows, int count);
/// Gives each row's place along what principal_axes() returned.
std::vector<float> project_onto(std::span<const float> axes, const RowsView& rows);
inline std::vector<float> principal_components(const RowsView& rows, int count) {
  return project_onto(principal_axes(rows, count), rows);
}

/// Returns each row's k-means cluster. The largest cluster has the number 0.
std::vector<uint32_t> clusters_of(const RowsView& rows, int count, const Progress& progress = {});
/// Tries up to 50 clusters, and returns the number at the peak or the knee of the mean silhouette.
int clearest_cluster_count(const RowsView& rows, const Progress& progress = {});

}  // namespace ty
