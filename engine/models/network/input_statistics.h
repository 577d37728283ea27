#pragma once

#include "engine/models/network/recipe.h"

namespace ty::network {

/// A stored value becomes (value - mean) * scale. Both are in the order of channels that the net sees.
struct InputNormalization {
  /// One a channel, or one for each value of a stored sample.
  std::vector<float> mean;
  /// One a channel.
  std::vector<float> scale;
};

/// Takes it from the net's text, the settings, or a spread of the training rows. Throws InputError.
InputNormalization find_normalization(const Recipe& recipe, const SampleSet& samples, std::span<const uint32_t> rows);

/// Returns the mean and deviation of numbers to predict, or nothing if the run does not normalise.
TargetUnits find_target_units(const Recipe& recipe, const SampleSet& samples);
std::vector<float> in_units(std::span<const float> targets, const TargetUnits& units);

/// Returns a weight for each class, or none. Throws InputError.
std::vector<float> find_class_weights(const Recipe& recipe, const SampleSet& samples, std::span<const uint32_t> rows);

}  // namespace ty::network
