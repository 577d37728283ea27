#pragma once

#include "engine/family/family.h"
#include "engine/models/network/recipe.h"

namespace ty::network {

Needs network_needs(const Recipe& recipe, const Device& device);

/// Of the training net, with bytes as on a GPU.
std::vector<LayerOutline> outline_of(const Recipe& recipe);

}  // namespace ty::network
