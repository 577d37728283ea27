#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ty {

inline constexpr uint32_t kNoCluster = UINT32_MAX;

struct DensityClusters {
  /// Each point's cluster, or kNoCluster. The largest has the number 0.
  std::vector<uint32_t> of_point;
  /// For each cluster, a point where it is densest.
  std::vector<uint32_t> centres;
};

/// Finds the hills in the density of a map's points, which is what the eye takes for clusters. It chooses their number
/// itself, and costs two passes over the points. There are two or three axes, and nearly all places are within 1 of 0.
DensityClusters density_clusters(std::span<const std::span<const float>> axes);

}  // namespace ty
