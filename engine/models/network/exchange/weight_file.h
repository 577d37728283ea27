#pragma once

#include <functional>

#include "engine/models/network/exchange/weights.h"

namespace ty::network {

struct StoredArray {
  /// The parameter's own shape if the array fits it.
  Shape shape;
  std::vector<float> values;
};

/// What an open file has for a layer, in the order of its parameters. Empty if it does not know the layer.
using WeightFile = std::function<std::vector<StoredArray>(const Layer& layer)>;

/// The net must outlive the result. Both throw InputError.
WeightFile open_caffemodel(const fs::path& file, const Net& net);
WeightFile open_safetensors(const fs::path& file, const Net& net);

/// Throws Error unless the state has the parameter, whole.
std::span<const float> values_in(const State& weights, const Parameter& parameter);

/// A batch norm's means (0) or variances (1), from the sums that it keeps.
std::vector<float> stored_statistic(const Net& net, const State& weights, const Layer& norm, int which);

}  // namespace ty::network
