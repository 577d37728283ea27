#pragma once

// The baseline of a knowledge graph.

#include "engine/models/knowledge/backend.h"

namespace ty::knowledge {

/// Returns each question's filtered rank if the answers are ordered by how often they answer that relation in `train`.
/// Equal ones share their mean rank. `known` is sorted, as by questions_of().
std::vector<double> popularity_ranks(const Shape& shape, std::span<const Triple> train, std::span<const Question> asked,
                                     std::span<const Question> known);

}  // namespace ty::knowledge
