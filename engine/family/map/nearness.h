#pragma once

#include "engine/family/results.h"

namespace ty {

/// Returns each point's cosine with the vector, or on a map the negative of its distance.
std::vector<float> nearness_to(const Points& points, std::span<const float> vector);

}  // namespace ty
