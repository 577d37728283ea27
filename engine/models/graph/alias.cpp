#include "engine/models/graph/alias.h"

#include <algorithm>
#include <numeric>

namespace ty::graph {

void AliasBuilder::build(std::span<const float> weights, std::span<AliasSlot> table) {
  const double scale = static_cast<double>(weights.size()) / std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto heaviest = static_cast<uint32_t>(std::ranges::max_element(weights) - weights.begin());
  heights_.resize(weights.size());
  low_.clear();
  high_.clear();
  for (uint32_t index = 0; index < weights.size(); ++index) {
    heights_[index] = weights[index] * scale;
    (heights_[index] < 1 ? low_ : high_).push_back(index);
    // These values stay if rounding leaves the column without a partner.
    table[index] = {weights[index] > 0 ? 1.0F : 0.0F, heaviest};
  }
  while (!low_.empty() && !high_.empty()) {
    const uint32_t taker = low_.back();
    const uint32_t giver = high_.back();
    low_.pop_back();
    table[taker] = {static_cast<float>(heights_[taker]), giver};
    heights_[giver] -= 1 - heights_[taker];
    if (heights_[giver] < 1) {
      high_.pop_back();
      low_.push_back(giver);
    }
  }
}

}  // namespace ty::graph
