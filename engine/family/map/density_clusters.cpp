#include "engine/family/map/density_clusters.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ty {
namespace {

constexpr float kGridReach = 1.1F;

struct DensityGrid {
  int32_t side = 0;
  /// How far apart neighbouring cells lie along each axis.
  std::vector<int32_t> strides;
  std::vector<float> density;

  bool has_neighbour(int32_t cell, int32_t stride, int32_t steps) const {
    const int32_t place = cell / stride % side + steps;
    return place >= 0 && place < side;
  }

  /// The kernel's peak is 1, so a density counts the points nearby.
  void blur(float deviation) {
    const int32_t radius = static_cast<int32_t>(3 * deviation) + 1;
    std::vector<float> kernel;
    for (int32_t steps = -radius; steps <= radius; ++steps)
      kernel.push_back(std::exp(-static_cast<float>(steps * steps) / (2 * deviation * deviation)));
    for (const int32_t stride : strides) {
      std::vector<float> blurred(density.size());
      for (int32_t cell = 0; cell < std::ssize(density); ++cell) {
        if (density[cell] == 0) continue;
        const int32_t place = cell / stride % side;
        for (int32_t steps = std::max(-radius, -place); steps <= std::min(radius, side - 1 - place); ++steps)
          blurred[cell + steps * stride] += density[cell] * kernel[steps + radius];
      }
      density = std::move(blurred);
    }
  }
};

/// Returns the cell at the top of each cell's hill. The cells are flooded from the densest down, and where two hills
/// meet, the lower stays apart only if it rises above the pass by a good share, and by more than chance would.
std::vector<int32_t> peaks_of(const DensityGrid& grid) {
  constexpr float kLeastRise = 0.3F, kDeviationsOfChance = 1.5F;
  const std::vector<float>& density = grid.density;
  std::vector<int32_t> order;
  for (int32_t cell = 0; cell < std::ssize(density); ++cell) {
    if (density[cell] > 0) order.push_back(cell);
  }
  std::ranges::stable_sort(order, std::greater(), [&](int32_t cell) { return density[cell]; });
  std::vector<int32_t> parents(density.size(), -1);
  const auto peak_of = [&](int32_t cell) {
    while (parents[cell] != cell) cell = parents[cell] = parents[parents[cell]];
    return cell;
  };
  std::vector<int32_t> flooded;
  for (const int32_t cell : order) {
    flooded.clear();
    for (const int32_t stride : grid.strides) {
      for (const int32_t steps : {-1, 1}) {
        if (grid.has_neighbour(cell, stride, steps) && parents[cell + steps * stride] >= 0)
          flooded.push_back(cell + steps * stride);
      }
    }
    parents[cell] = flooded.empty() ? cell : std::ranges::max(flooded, {}, [&](int32_t one) { return density[one]; });
    for (const int32_t neighbour : flooded) {
      int32_t high = peak_of(cell), low = peak_of(neighbour);
      if (density[low] > density[high]) std::swap(high, low);
      if (density[low] - density[cell] <
          std::max(kLeastRise * density[low], kDeviationsOfChance * std::sqrt(density[cell])))
        parents[low] = high;
    }
  }
  for (const int32_t cell : order) parents[cell] = peak_of(cell);
  return parents;
}

}  // namespace

DensityClusters density_clusters(std::span<const std::span<const float>> axes) {
  constexpr size_t kMostClusters = 200;
  const size_t points = axes[0].size();
  DensityGrid grid{.side = axes.size() == 2 ? 192 : 64};
  const float cells_a_unit = static_cast<float>(grid.side) / (2 * kGridReach);
  std::vector<int32_t> cell_of(points);
  int32_t cells = 1;
  for (const std::span<const float> axis : axes) {
    for (size_t point = 0; point < points; ++point) {
      const float place =
          std::clamp((axis[point] + kGridReach) * cells_a_unit, 0.0F, static_cast<float>(grid.side - 1));
      cell_of[point] += static_cast<int32_t>(place) * cells;
    }
    grid.strides.push_back(std::exchange(cells, cells * grid.side));
  }
  grid.density.resize(cells);
  for (const int32_t cell : cell_of) ++grid.density[cell];
  const std::vector<float> counts = grid.density;
  // More points show finer structure.
  const auto bandwidth = static_cast<float>(0.15 * static_cast<double>(axes.size()) * std::pow(points + 1, -0.27));
  grid.blur(std::max(bandwidth * cells_a_unit, 1.0F));
  const std::vector<int32_t> peaks = peaks_of(grid);

  std::vector<double> sizes(cells);
  for (int32_t cell = 0; cell < cells; ++cell) {
    if (counts[cell] > 0) sizes[peaks[cell]] += counts[cell];
  }
  std::vector<int32_t> kept;
  for (int32_t cell = 0; cell < cells; ++cell) {
    if (sizes[cell] >= std::max(4.0, static_cast<double>(points) / 2000)) kept.push_back(cell);
  }
  std::ranges::stable_sort(kept, std::greater(), [&](int32_t peak) { return sizes[peak]; });
  kept.resize(std::min(kept.size(), kMostClusters));
  std::vector<uint32_t> cluster_of_peak(cells, kNoCluster);
  for (uint32_t cluster = 0; cluster < kept.size(); ++cluster) cluster_of_peak[kept[cluster]] = cluster;

  DensityClusters found{std::vector<uint32_t>(points), std::vector<uint32_t>(kept.size())};
  std::vector<float> densest(kept.size());
  for (uint32_t point = 0; point < points; ++point) {
    const uint32_t cluster = found.of_point[point] = cluster_of_peak[peaks[cell_of[point]]];
    if (cluster == kNoCluster || grid.density[cell_of[point]] <= densest[cluster]) continue;
    densest[cluster] = grid.density[cell_of[point]];
    found.centres[cluster] = point;
  }
  return found;
}

}  // namespace ty
