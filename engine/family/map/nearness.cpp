#include "engine/family/map/nearness.h"

#include <cmath>
#include <numeric>

#include "engine/core/parallel.h"

namespace ty {

std::vector<float> nearness_to(const Points& points, std::span<const float> vector) {
  const double own_square = std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0);
  std::vector<float> scores(points.names.size());
  parallel_for(std::ssize(scores), 4096, [&](int64_t begin, int64_t end) {
    for (int64_t other = begin; other < end; ++other) {
      double product = 0;
      double square = 0;
      for (int64_t at = 0; at < points.dim; ++at) {
        const double value = points.values[other * points.dim + at] - (points.is_map ? vector[at] : 0);
        product += value * vector[at];
        square += value * value;
      }
      scores[other] = static_cast<float>(points.is_map ? -std::sqrt(square)
                                                       : product / std::max(std::sqrt(square * own_square), 1e-30));
    }
  });
  return scores;
}

}  // namespace ty
