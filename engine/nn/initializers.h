#pragma once

#include "engine/nn/parameters.h"

namespace ty::nn {

/// Returns the first weights, in the plain form. They follow from the seed alone.
std::vector<float> initial_weights(const ParameterLayout& layout, uint64_t seed);

}  // namespace ty::nn
