#pragma once

#include <functional>

#include "engine/data/samples.h"
#include "engine/nn/net.h"

namespace ty::nn::kernels {}

namespace ty::network {

namespace kernels = nn::kernels;
using nn::count_of, nn::describe_shape, nn::Layer, nn::Net, nn::Parameter, nn::Shape, nn::ValueId;

/// Writes a row in the shape in which it is stored. Any thread may call it.
using SampleReader = std::function<void(const SampleSet& samples, int64_t row, std::span<std::byte> values)>;

/// What a Data, ImageData or Input layer does to a sample of the shape `stored`: it crops it, perhaps mirrors it,
/// subtracts the mean, and then scales it.
struct Feed {
  SampleShape stored;
  float scale = 1;
  bool mirror = false;
  std::vector<float> mean_values;  ///< None, one, or one a channel.
  fs::path mean_file;              ///< Absolute, or empty.
  /// If it is set, it stands in for SampleSet::read().
  SampleReader reader;
  /// The net takes red, green, blue, and samples that are not decoded lie the other way.
  bool reverses_arrays = false;
};

/// A net in Caffe's form. Its first layer gives all its inputs: the samples and, if there are two, their targets.
struct CaffeNet : Net {
  Feed feed;

  const Shape& input_shape() const { return values[inputs[0]].shape; }
  bool takes_targets() const { return inputs.size() > 1; }
  /// Predictions come from what the last loss of the greatest weight is given, or else from the last top.
  ValueId output() const { return outputs.at("output"); }
};

inline Shape axes_of(const SampleShape& shape) { return {shape.channels, shape.height, shape.width}; }

}  // namespace ty::network
