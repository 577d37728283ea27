#include "engine/models/graph/evaluation/auc.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/parallel.h"

namespace ty::graph {

double area_under_roc(std::span<const float> positives, std::span<const float> negatives) {
  std::array<std::vector<float>, 2> sides{std::vector(positives.begin(), positives.end()),
                                          std::vector(negatives.begin(), negatives.end())};
  on_threads(2, [&](int side) {
    std::vector<float>& scores = sides[side];
    if (scores.empty()) throw Error(TY_TEXT("An AUC needs at least one linked and one unlinked pair."));
    if (std::ranges::any_of(scores, [](float score) { return std::isnan(score); })) {
      throw Error(TY_TEXT("A score is not a number, so there is no AUC. Train again with a lower learning rate."));
    }
    std::ranges::sort(scores);
  });
  const auto& [linked, unlinked] = sides;
  double half_wins = 0;
  size_t below = 0;
  size_t not_above = 0;
  for (const float score : linked) {
    while (below < unlinked.size() && unlinked[below] < score) ++below;
    while (not_above < unlinked.size() && unlinked[not_above] <= score) ++not_above;
    half_wins += static_cast<double>(below + not_above);
  }
  return half_wins / 2 / static_cast<double>(linked.size()) / static_cast<double>(unlinked.size());
}

}  // namespace ty::graph
