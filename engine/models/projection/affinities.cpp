#include "engine/models/projection/affinities.h"

#include <cmath>
#include <numeric>

#include "engine/core/parallel.h"

namespace ty::projection {
namespace {

/// Makes each weight exp(-sharpness x gap), with the sharpness at which `excess` is zero. That falls as it grows.
void sharpen(std::vector<float> gaps, std::span<float> weights, const auto& excess) {
  float widest = 0;
  for (const float gap : gaps) widest = std::isfinite(gap) ? std::max(widest, gap) : widest;
  float low = -4;
  float high = 12;
  for (int round = 0; round < 16; ++round) {
    const float middle = (low + high) / 2;
    const float sharpness = std::exp(middle) / std::max(widest, 1e-20F);
    float sum = 0;
    float weighted = 0;
    for (size_t at = 0; at < gaps.size(); ++at) {
      weights[at] = std::exp(-sharpness * gaps[at]);
      sum += weights[at];
      if (weights[at] > 0) weighted += weights[at] * sharpness * gaps[at];
    }
    (excess(sum, weighted) > 0 ? low : high) = middle;
  }
}

/// The ties of the points from `begin` to `end`: their own, and those of others to them.
Ties ties_of(int64_t begin, int64_t end, const Nearest& nearest, std::span<const float> weights, const auto& join) {
  const int64_t count = nearest.count;
  const auto each_tie = [&](const auto& visit) {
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
  each_tie([&](int64_t point, uint32_t, float) { ++ends[point + 1]; });
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<std::pair<uint32_t, float>> both(ends.back());
  each_tie([&](int64_t point, uint32_t other, float weight) { both[ends[point]++] = {other, weight}; });

  Ties ties{{0}};
  ties.targets.reserve(both.size());
  ties.sums.reserve(both.size());
  for (int64_t point = 0; point < end - begin; ++point) {
    const std::span row(both.data() + (point == 0 ? 0 : ends[point - 1]), both.data() + ends[point]);
    std::ranges::sort(row);
    double sum = 0;
    for (size_t at = 0; at < row.size(); ++at) {
      const auto [other, weight] = row[at];
      const bool mutual = at + 1 < row.size() && row[at + 1].first == other;
      sum += join(weight, mutual ? row[++at].second : 0.0F);
      ties.targets.push_back(other);
      ties.sums.push_back(static_cast<float>(sum));
    }
    ties.offsets.push_back(ties.targets.size());
  }
  return ties;
}

Ties tie_both_ways(const Nearest& nearest, const auto& weigh, const auto& join) {
  const int64_t count = nearest.count;
  const int64_t points = std::ssize(nearest.rows) / count;
  std::vector<float> weights(nearest.rows.size());
  parallel_for(points, 256, [&](int64_t begin, int64_t end) {
    for (int64_t point = begin; point < end; ++point)
      weigh(std::span(nearest.distances).subspan(point * count, count),
            std::span(weights).subspan(point * count, count));
  });
  const int64_t grain = points / core_count() + 256;
  std::vector<Ties> parts((points + grain - 1) / grain);
  parallel_for(points, grain,
               [&](int64_t begin, int64_t end) { parts[begin / grain] = ties_of(begin, end, nearest, weights, join); });

  Ties ties{{0}};
  ties.targets.reserve(2 * weights.size());
  ties.sums.reserve(2 * weights.size());
  for (const Ties& part : parts) {
    for (const uint64_t offset : std::span(part.offsets).subspan(1))
      ties.offsets.push_back(ties.targets.size() + offset);
    ties.targets.insert(ties.targets.end(), part.targets.begin(), part.targets.end());
    ties.sums.insert(ties.sums.end(), part.sums.begin(), part.sums.end());
  }
  return ties;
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
  sharpen(std::move(gaps), weights, [&](float sum, float) { return sum - wanted; });
}

void perplexity_weights(std::span<const float> distances, double perplexity, std::span<float> weights) {
  const float nearest = std::ranges::min(distances);
  std::vector<float> gaps(distances.size());
  std::ranges::transform(distances, gaps.begin(), [&](float distance) {
    return std::isinf(distance) ? distance : (distance - nearest) * (distance + nearest);
  });
  sharpen(std::move(gaps), weights,
          [&](float sum, float weighted) { return std::log(sum) + weighted / sum - std::log(perplexity); });
  const float sum = std::max(std::reduce(weights.begin(), weights.end()), 1.0F);
  for (float& weight : weights) weight /= sum;
}

Ties umap_ties(const Nearest& nearest) {
  return tie_both_ways(nearest, fuzzy_weights, [](float one, float other) { return one + other - one * other; });
}

Ties largevis_ties(const Nearest& nearest, double perplexity) {
  return tie_both_ways(
      nearest,
      [&](std::span<const float> distances, std::span<float> weights) {
        perplexity_weights(distances, perplexity, weights);
      },
      [](float one, float other) { return (one + other) * kLargeVisPulls / 2; });
}

}  // namespace ty::projection
