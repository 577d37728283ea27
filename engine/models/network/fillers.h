#pragma once

#include "engine/models/network/program/parameters.h"

namespace ty::network {

/// The first weights, in the plain form. They follow from the seed alone.
std::vector<float> fill_parameters(const ParameterLayout& layout, uint64_t seed);

}  // namespace ty::network
