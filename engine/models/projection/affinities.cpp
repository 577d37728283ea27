#include "engine/models/projection/affinities.h"

#include <cmath>
#include <numeric>

#include "engine/core/parallel.h"

namespace ty::projection {
namespace {

/// Sets each weight to exp(-precision x gap), and bisects for the precision at which `excess` is zero. `excess` must
/// fall as the precision grows.
void calibrate(std::vector<float> gaps, std::span<float> weights, const auto& excess) {
  float widest = 0;
  for (const float gap : gaps) widest = std::isfinite(gap) ? std::max(widest, gap) : widest;
  float low = -4;
  float high = 12;
  for (int round = 0; round < 16; ++round) {
    const float middle = (low + high) / 2;
    const float precision = std::exp(middle) / std::max(widest, 1e-20F);
    float sum = 0;
    float weighted = 0;
    for (size_t at = 0; at < gaps.size(); ++at) {
      weights[at] = std::exp(-precision * gaps[at]);
      sum += weights[at];
      if (weights[at] > 0) weighted += weights[at] * precision * gaps[at];
    }
    (excess(sum, weighted) > 0 ? low : high) = middle;
  }
}

/// Builds the symmetric edges of the points from `begin` to `end`: to their neighbours, and to the points that have
/// them as a neighbour.
AffinityGraph edges_of(int64_t begin, int64_t end, const Nearest& nearest, std::span<const float> weights,
                       const auto& join) {
  const int64_t count = nearest.count;
  const auto each_edge = [&](const auto& visit) {
    for (int64_t slot = 0; slot < std::ssize(weights); ++slot) {
      const uint32_t other = nearest.rows[slot];
      const bool own = slot >= begin * count && slot < end * count;
      const bool inward = other >= begin && other < end;
      if (!(own || inward) || other == kNoRow || !(weights[slot] > 0)) continue;
      if (own) visit(slot / count - begin, other, weights[slot]);
      if (inward) visit(other - begin, slot / count, weights[slot]);
    }
  };
  std::vector<uint64_t> ends(end - begin + 1);
  each_edge([&](int64_t point, uint32_t, float) { ++ends[point + 1]; });
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<std::pair<uint32_t, float>> both(ends.back());
  each_edge([&](int64_t point, uint32_t other, float weight) { both[ends[point]++] = {other, weight}; });

  AffinityGraph graph{{0}};
  graph.targets.reserve(both.size());
  graph.sums.reserve(both.size());
  for (int64_t point = 0; point < end - begin; ++point) {
    const std::span row(both.data() + (point == 0 ? 0 : ends[point - 1]), both.data() + ends[point]);
    std::ranges::sort(row);
    double sum = 0;
    for (size_t at = 0; at < row.size(); ++at) {
      const auto [other, weight] = row[at];
      const bool mutual = at + 1 < row.size() && row[at + 1].first == other;
      sum += join(weight, mutual ? row[++at].second : 0.0F);
      graph.targets.push_back(other);
      graph.sums.push_back(static_cast<float>(sum));
    }
    graph.offsets.push_back(graph.targets.size());
  }
  return graph;
}

AffinityGraph symmetrize(const Nearest& nearest, const auto& weigh, const auto& join) {
  const int64_t count = nearest.count;
  const int64_t points = std::ssize(nearest.rows) / count;
  std::vector<float> weights(nearest.rows.size());
  parallel_for(points, 256, [&](int64_t begin, int64_t end) {
    for (int64_t point = begin; point < end; ++point)
      weigh(std::span(nearest.distances).subspan(point * count, count),
            std::span(weights).subspan(point * count, count));
  });
  const int64_t grain = points / core_count() + 256;
  std::vector<AffinityGraph> parts((points + grain - 1) / grain);
  parallel_for(points, grain, [&](int64_t begin, int64_t end) {
    parts[begin / grain] = edges_of(begin, end, nearest, weights, join);
  });

  AffinityGraph graph{{0}};
  graph.targets.reserve(2 * weights.size());
  graph.sums.reserve(2 * weights.size());
  for (const AffinityGraph& part : parts) {
    for (const uint64_t offset : std::span(part.offsets).subspan(1))
      graph.offsets.push_back(graph.targets.size() + offset);
    graph.targets.insert(graph.targets.end(), part.targets.begin(), part.targets.end());
    graph.sums.insert(graph.sums.end(), part.sums.begin(), part.sums.end());
  }
  return graph;
}

}  // namespace

void fuzzy_weights(std::span<const float> distances, std::span<float> weights) {
  float nearest = INFINITY;
  for (const float distance : distances) nearest = distance > 0 ? std::min(nearest, distance) : nearest;
  std::vector<float> gaps(distances.size());
  std::ranges::transform(distances, gaps.begin(), [&](float distance) {
    return std::isinf(distance) ? distance : std::max(distance - nearest, 0.0F);
  });
  const float wanted = std::log2(static_cast<float>(distances.size() + 1));
  calibrate(std::move(gaps), weights, [&](float sum, float) { return sum - wanted; });
}

void perplexity_weights(std::span<const float> distances, double perplexity, std::span<float> weights) {
  const float nearest = std::ranges::min(distances);
  std::vector<float> gaps(distances.size());
  std::ranges::transform(distances, gaps.begin(), [&](float distance) {
    return std::isinf(distance) ? distance : (distance - nearest) * (distance + nearest);
  });
  calibrate(std::move(gaps), weights,
            [&](float sum, float weighted) { return std::log(sum) + weighted / sum - std::log(perplexity); });
  const float sum = std::max(std::reduce(weights.begin(), weights.end()), 1.0F);
  for (float& weight : weights) weight /= sum;
}

AffinityGraph umap_graph(const Nearest& nearest) {
  return symmetrize(nearest, fuzzy_weights, [](float one, float other) { return one + other - one * other; });
}

AffinityGraph largevis_graph(const Nearest& nearest, double perplexity) {
  return symmetrize(
      nearest,
      [&](std::span<const float> distances, std::span<float> weights) {
        perplexity_weights(distances, perplexity, weights);
      },
      [](float one, float other) { return (one + other) * kLargeVisSamples / 2; });
}

}  // namespace ty::projection
