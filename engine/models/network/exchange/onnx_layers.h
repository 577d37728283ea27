#pragma once

#include "engine/core/tensor.h"
#include "engine/models/network/exchange/onnx_graph.h"

namespace ty::network {

/// Adds the nodes of a layer. `values` names each blob's value in the graph, and gets the layer's tops. Throws
/// InputError for a layer that has no place in a deployed net.
void add_onnx_layer(OnnxGraph& graph, const Net& net, const State& weights, const Layer& layer,
                    std::vector<std::string>& values);

}  // namespace ty::network
