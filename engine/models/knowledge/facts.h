#pragma once

// What a graph's triples say about the few that are ranked. Each takes one pass over the many.

#include "engine/models/knowledge/backend.h"

namespace ty::knowledge {

/// Returns those of `triples` that are not in `train`, in their order.
std::vector<Triple> untrained(std::span<const Triple> triples, const Triples& data);

/// Returns every true answer to the sorted questions, from all splits and from `more`. They are sorted and distinct.
std::vector<Question> true_answers(std::span<const Question> asked, const Triples& data, std::span<const Triple> more);

}  // namespace ty::knowledge
