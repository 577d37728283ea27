#pragma once

// Turns a run of `vision` into the recipe of a network.

#include "engine/models/network/recipe.h"
#include "engine/models/network/vision/base_model.h"

namespace ty::network::vision {

/// The last layer with weights has this name, and the net's output of the other name is what it is given.
inline constexpr const char* kHeadLayer = "head";
inline constexpr const char* kFeaturesOutput = "features";

/// These take resolved settings.
inline bool fits_head_only(const VisionSettings& settings) { return settings.tuning() == VisionSettings::HEAD; }

/// Its nets are the encoder and then the head. If only that is fitted, the recipe's schedule means nothing.
Recipe vision_recipe(const RunSpec& spec, const SampleFacts& data, int rank = 0, int ranks = 1);
/// Its nets are the encoder alone, whose weights are the first of those of a net with a head.
Recipe encoder_recipe(const VisionSettings& settings, SampleFacts data);

}  // namespace ty::network::vision
