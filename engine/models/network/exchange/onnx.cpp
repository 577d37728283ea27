#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/models/network/exchange/weights.h"
#include "engine/nn/onnx_graph.h"

namespace ty::network {
namespace {

std::string transformed_input(nn::OnnxGraph& graph, const Shape& shape, const InputTransform& input) {
  if (!input.add_raw_inputs) graph.add_input({"input", shape});
  std::string value = input.add_raw_inputs ? input.add_raw_inputs(graph) : "input";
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

}  // namespace

void write_onnx(const fs::path& file, const CaffeNet& net, const State& weights, const InputTransform& input,
                const nn::OutputTransform& output) {
  nn::OnnxGraph graph(net.name);
  std::vector<std::string> values(net.values.size());
  values[net.inputs[0]] = transformed_input(graph, net.input_shape(), input);
  nn::add_onnx_layers(graph, net, weights, values);

  std::string value = values[net.output()];
  if (value.empty())
    throw InputError({net.file}, TY_TEXT("The net's output is its labels, so there is nothing to export."));
  Shape shape = net.values[net.output()].shape;
  graph.enter("output");
  if (shape.size() > 2 && (count_of(shape, 2) == 1 || !output.scale.empty())) {
    shape = {shape[0], count_of(shape, 1)};
    value = graph.node("Flatten", {value});
  }
  if (output.kind == nn::OutputTransform::Kind::softmax) value = graph.node("Softmax", {value}, {{"axis", 1}});
  if (output.kind == nn::OutputTransform::Kind::sigmoid) value = graph.node("Sigmoid", {value});
  if (!output.scale.empty()) {
    value = graph.node("Mul", {value, graph.floats({std::ssize(output.scale)}, output.scale)});
    value = graph.node("Add", {value, graph.floats({std::ssize(output.offset)}, output.offset)});
  }
  if (!output.names.empty()) {
    graph.describe("names",
                   nlohmann::json(output.names).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  graph.add_output("output", value, shape);
  graph.write(file);
}

}  // namespace ty::network
