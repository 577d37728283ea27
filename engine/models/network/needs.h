#pragma once

#include "engine/family/family.h"
#include "engine/models/network/recipe.h"

namespace ty::network {

/// Returns what the libraries of convolutions and products take of main memory.
int64_t library_host_bytes(const Device& device);
/// It is for a step of training. It is scaled from one H100 and one Zen core, so it is rough on anything else.
double seconds_a_batch(const Net& net, const Device& device, kernels::Type type);

Needs network_needs(const Recipe& recipe, const Device& device);

/// Of the training net, with bytes as on a GPU.
std::vector<LayerOutline> outline_of(const Recipe& recipe);

}  // namespace ty::network
