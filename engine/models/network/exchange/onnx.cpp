#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/models/network/exchange/onnx_layers.h"
#include "engine/models/network/exchange/weights.h"

namespace ty::network {
namespace {

std::string transformed_input(OnnxGraph& graph, const Shape& shape, const InputTransform& input) {
  std::string value = "input";
  if (input.reverse_channels) value = graph.node("Gather", {value, graph.integers({2, 1, 0})}, {{"axis", 1}});
  const auto apply = [&](const char* type, const std::vector<float>& operand, float neutral) {
    if (std::ranges::count(operand, neutral) == std::ssize(operand)) return;
    Shape axes(shape.begin() + 1, shape.end());
    if (std::ssize(operand) != count_of(axes)) {
      std::ranges::fill(axes, 1);
      axes[0] = std::ssize(operand);
    }
    value = graph.node(type, {value, graph.floats(axes, operand)});
  };
  apply("Sub", input.mean, 0);
  apply("Mul", input.scale, 1);
  return value;
}

/// After the Feed, in order.
std::vector<const Layer*> layers_toward_output(const Net& net) {
  std::vector<bool> needed(net.blobs.size());
  needed[net.output] = true;
  std::vector<const Layer*> layers;
  for (size_t at = net.layers.size() - 1; at > 0; --at) {
    const Layer& layer = net.layers[at];
    if (std::ranges::none_of(layer.tops, [&](int top) { return needed[top]; })) continue;
    for (const int bottom : layer.bottoms) needed[bottom] = true;
    layers.push_back(&layer);
  }
  std::ranges::reverse(layers);
  return layers;
}

}  // namespace

void write_onnx(const fs::path& file, const Net& net, const State& weights, const InputTransform& input,
                const OutputTransform& output) {
  OnnxGraph graph(net.name, net.input_shape());
  std::vector<std::string> values(net.blobs.size());
  values[net.layers[0].tops[0]] = transformed_input(graph, net.input_shape(), input);
  for (const Layer* layer : layers_toward_output(net)) add_onnx_layer(graph, net, weights, *layer, values);

  std::string value = values[net.output];
  if (value.empty())
    throw InputError({net.file}, TY_TEXT("The net's output is its labels, so there is nothing to export."));
  Shape shape = net.blobs[net.output].shape;
  graph.enter("output");
  if (shape.size() > 2 && (count_of(shape, 2) == 1 || !output.scale.empty())) {
    shape = {shape[0], count_of(shape, 1)};
    value = graph.node("Flatten", {value});
  }
  if (output.kind == OutputTransform::Kind::softmax) value = graph.node("Softmax", {value}, {{"axis", 1}});
  if (output.kind == OutputTransform::Kind::sigmoid) value = graph.node("Sigmoid", {value});
  if (!output.scale.empty()) {
    value = graph.node("Mul", {value, graph.floats({std::ssize(output.scale)}, output.scale)});
    value = graph.node("Add", {value, graph.floats({std::ssize(output.offset)}, output.offset)});
  }
  if (!output.names.empty()) {
    graph.describe("names",
                   nlohmann::json(output.names).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  graph.write(file, value, shape);
}

}  // namespace ty::network
