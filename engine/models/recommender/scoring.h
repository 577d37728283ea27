#pragma once

// Ranks all items for some users, and measures where their wanted ones come.

#include "engine/evaluation/top_k.h"
#include "engine/family/verdict.h"
#include "engine/models/recommender/backend.h"

namespace ty::recommender {

/// Models are compared by their nDCG at this depth, which wavers less than that of a short list.
inline constexpr int64_t kChoosingDepth = 100;

MetricInfo ndcg_at_20_metric();
MetricInfo ndcg_at_10_metric();
MetricInfo recall_at_20_metric();

struct Question {
  uint32_t user = 0;
  /// Both ascend. There is a wanted item, and the known ones are not ranked.
  std::vector<uint32_t> wanted;
  std::vector<uint32_t> known;
};
using Questions = std::vector<Question>;

/// `vectors` has the users' and then the items'.
TopK rank_items(const Questions& questions, const Shape& shape, std::span<const float> vectors, int64_t depth,
                const Device& device, const Progress& progress = {});

/// Returns the users' mean nDCG over the first `depth` items of their lists.
double mean_ndcg(const Questions& questions, const TopK& lists, int64_t depth);

/// Scores the vectors beside ranking by popularity. Each user counts as one observation.
Evaluation score_questions(const Questions& questions, ScoredSplit split, const Shape& shape,
                           std::span<const float> vectors, std::span<const float> popularity, const Device& device,
                           const Progress& progress);

}  // namespace ty::recommender
