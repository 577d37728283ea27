#pragma once

#include <functional>

#include "engine/models/network/exchange/weights.h"
#include "engine/nn/parameters.h"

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

}  // namespace ty::network
