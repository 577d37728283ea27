#pragma once

#include <algorithm>
#include <numeric>
#include <string>

#include "engine/core/tensor.h"
#include "engine/models/network/caffe/build_net.h"

namespace ty::network {

/// Colour pictures of 10 classes.
inline SampleFacts pictures(int side = 8) {
  return {.shape = {3, side, side}, .targets = TargetKind::one_class, .outputs = 10, .train_rows = 100};
}

/// One line of a net, whose top has the layer's name.
inline std::string layer(const std::string& name, const std::string& type, const std::string& bottom,
                         const std::string& rest = "") {
  return "layer { name: '" + name + "' type: '" + type + "' bottom: '" + bottom + "' top: '" + name + "' " + rest +
         " }\n";
}

/// Line 1 is an Input of 2 x 4 x 7 x 8 named "x", and there are no targets.
inline CaffeNet deployed(const std::string& layers) {
  return build_net("input: 'x' input_shape { dim: [2, 4, 7, 8] }\n" + layers, "net.prototxt", {.training = false});
}

inline const Layer& layer_named(const CaffeNet& net, const std::string& name) {
  return net.layers.at(std::ranges::find(net.layers, name, &Layer::name) - net.layers.begin());
}

inline Shape top_of(const CaffeNet& net, const std::string& name) {
  return net.values[layer_named(net, name).outputs[0]].shape;
}

/// All the values count up from 1.
inline State counted_weights(const CaffeNet& net) {
  State state;
  float next = 1;
  for (const Parameter& parameter : net.parameters) {
    std::vector<float> values(count_of(parameter.shape));
    std::iota(values.begin(), values.end(), next);
    next = values.back() + 1;
    state.push_back(Tensor::of(parameter.name, parameter.shape, std::move(values)));
  }
  return state;
}

}  // namespace ty::network
