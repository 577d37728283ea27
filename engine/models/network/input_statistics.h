#pragma once

#include "engine/models/network/recipe.h"

namespace ty::network {

/// A stored value becomes (value - mean) * scale. Both are in the order of channels that the net sees.
struct Normaliser {
  /// One a channel, or one for each value of a stored sample.
  std::vector<float> mean;
  /// One a channel.
  std::vector<float> scale;
};

/// From the net's text, the settings, or a spread of the training rows. Throws InputError.
Normaliser find_normaliser(const Recipe& recipe, const SampleSet& samples, std::span<const uint32_t> rows);

/// The mean and deviation of numbers to predict, if the run normalises. Otherwise empty.
TargetUnits find_target_units(const Recipe& recipe, const SampleSet& samples);
std::vector<float> in_units(std::span<const float> targets, const TargetUnits& units);

/// One for each class, or none. Throws InputError.
std::vector<float> find_class_weights(const Recipe& recipe, const SampleSet& samples, std::span<const uint32_t> rows);

}  // namespace ty::network
