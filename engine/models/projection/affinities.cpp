#include "engine/models/projection/affinities.h"

#include <bit>
#include <cmath>
#include <numeric>

#include "engine/core/parallel.h"

namespace ty::projection {
namespace {

/// Sets each weight to exp(-precision x gap), at the precision for which `excess` is zero. `excess` must fall as the
/// precision grows. A few rounds of bisection find where it is nearly straight, and false position does the rest.
void calibrate(std::vector<float> gaps, std::span<float> weights, const auto& excess) {
  constexpr int kBisections = 5;
  constexpr float kCloseEnough = 1e-3F;
  struct Bound {
    float log_precision;
    float excess = NAN;
  };
  float widest = 0;
  for (const float gap : gaps) widest = std::isfinite(gap) ? std::max(widest, gap) : widest;
  Bound low{-4};
  Bound high{12};
  for (int round = 0; round < 16; ++round) {
    const float share = low.excess / (low.excess - high.excess);
    const float middle =
        std::lerp(low.log_precision, high.log_precision, round < kBisections || std::isnan(share) ? 0.5F : share);
    const float precision = std::exp(middle) / std::max(widest, 1e-20F);
    float sum = 0;
    float weighted = 0;
    for (size_t at = 0; at < gaps.size(); ++at) {
      weights[at] = std::exp(-precision * gaps[at]);
      sum += weights[at];
      if (weights[at] > 0) weighted += weights[at] * precision * gaps[at];
    }
    const auto found = static_cast<float>(excess(sum, weighted));
    if (std::abs(found) < kCloseEnough) return;
    (found > 0 ? low : high) = {middle, found};
  }
}

struct Arc {
  uint32_t from;
  uint32_t to;
  float weight;
};

/// So many points' edges fit a core's cache.
constexpr int64_t kPointsTogether = 2048;

/// Builds the symmetric edges of the points from `begin` to `end`: to their neighbours, and to the points that have
/// them as a neighbour, whose arcs are `inward`.
AffinityGraph edges_of(int64_t begin, int64_t end, const Nearest& nearest, std::span<const float> weights,
                       std::span<const Arc> inward, const auto& join) {
  const auto each_edge = [&](const auto& visit) {
    for (int64_t point = begin; point < end; ++point) {
      for (int64_t slot = point * nearest.count; slot < (point + 1) * nearest.count; ++slot) {
        if (nearest.rows[slot] != kNoRow && weights[slot] > 0) visit(point - begin, nearest.rows[slot], weights[slot]);
      }
    }
    for (const Arc& arc : inward) {
      if (arc.weight > 0) visit(arc.to - begin, arc.from, arc.weight);
    }
  };
  std::vector<uint64_t> ends(end - begin + 1);
  each_edge([&](int64_t point, uint32_t, float) { ++ends[point + 1]; });
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  // The other point stands above the weight's bits, so that plain numbers are sorted.
  LargeVector<uint64_t> both(ends.back());
  each_edge([&](int64_t point, uint32_t other, float weight) {
    both[ends[point]++] = uint64_t{other} << 32 | std::bit_cast<uint32_t>(weight);
  });
  const auto weight_of = [](uint64_t edge) { return std::bit_cast<float>(static_cast<uint32_t>(edge)); };

  AffinityGraph graph{{0}};
  graph.targets.reserve(both.size());
  graph.sums.reserve(both.size());
  for (int64_t point = 0; point < end - begin; ++point) {
    const std::span row(both.data() + (point == 0 ? 0 : ends[point - 1]), both.data() + ends[point]);
    std::ranges::sort(row);
    double sum = 0;
    for (size_t at = 0; at < row.size(); ++at) {
      const uint64_t edge = row[at];
      const bool mutual = at + 1 < row.size() && row[at + 1] >> 32 == edge >> 32;
      sum += join(weight_of(edge), mutual ? weight_of(row[++at]) : 0.0F);
      graph.targets.push_back(static_cast<uint32_t>(edge >> 32));
      graph.sums.push_back(static_cast<float>(sum));
    }
    graph.offsets.push_back(graph.targets.size());
  }
  return graph;
}

/// Returns the edges of each kPointsTogether points.
std::vector<AffinityGraph> symmetric_parts(const Nearest& nearest, const auto& weigh, const auto& join) {
  const int64_t count = nearest.count;
  const int64_t points = std::ssize(nearest.rows) / count;
  LargeVector<float> weights(nearest.rows.size());
  parallel_for(points, 1024, [&](int64_t begin, int64_t end) {
    for (int64_t point = begin; point < end; ++point)
      weigh(std::span(nearest.distances).subspan(point * count, count),
            std::span(weights).subspan(point * count, count));
  });
  std::vector<AffinityGraph> parts((points + kPointsTogether - 1) / kPointsTogether);
  // Empty slots go to a list after those of the parts.
  const Lists<Arc> inward = sort_into_lists<Arc>(
      std::ssize(weights), std::ssize(parts) + 1,
      [&](int64_t slot) { return nearest.rows[slot] == kNoRow ? parts.size() : nearest.rows[slot] / kPointsTogether; },
      [&](int64_t slot) { return Arc{static_cast<uint32_t>(slot / count), nearest.rows[slot], weights[slot]}; });
  parallel_for(points, kPointsTogether, [&](int64_t begin, int64_t end) {
    parts[begin / kPointsTogether] = edges_of(begin, end, nearest, weights, inward[begin / kPointsTogether], join);
  });
  return parts;
}

AffinityGraph symmetrize(const Nearest& nearest, const auto& weigh, const auto& join) {
  const int64_t points = std::ssize(nearest.rows) / nearest.count;
  const std::vector<AffinityGraph> parts = symmetric_parts(nearest, weigh, join);
  std::vector<uint64_t> starts = {0};
  for (const AffinityGraph& part : parts) starts.push_back(starts.back() + part.targets.size());
  AffinityGraph graph{LargeVector<uint64_t>(points + 1), LargeVector<uint32_t>(starts.back()),
                      LargeVector<float>(starts.back())};
  graph.offsets.front() = 0;
  parallel_for(points, kPointsTogether, [&](int64_t begin, int64_t end) {
    const AffinityGraph& part = parts[begin / kPointsTogether];
    const uint64_t start = starts[begin / kPointsTogether];
    for (int64_t point = begin + 1; point <= end; ++point) graph.offsets[point] = start + part.offsets[point - begin];
    std::ranges::copy(part.targets, graph.targets.data() + start);
    std::ranges::copy(part.sums, graph.sums.data() + start);
  });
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
