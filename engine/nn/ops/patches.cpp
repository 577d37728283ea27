#include "engine/nn/ops/patches.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

void Patches::infer(LayerDraft& layer) {
  const Shape in = layer.shape_with_axes(4, 4);
  const int64_t across = layer.in_range("patches", in[2] / size);
  layer.require_shape(0, {in[0], in[1], across * size, across * size});
  layer.add_output({in[0] * across * across, in[1] * size * size});
}

void Patches::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input(0, Layout::channels_last);
  if (to.learns(x)) throw std::logic_error("The layer " + layer->name + " can pass no gradient back");
  const Var y = to.make(layer.output().shape, layer.spec.type);
  const auto side = static_cast<uint32_t>(size);
  to.emit(kernels::CutPatches{to.count(y) / side, side, static_cast<uint32_t>(to.shape(x)[2] / size),
                              static_cast<uint32_t>(to.shape(x)[1]), to[x], to[y]});
  layer.set_output(y);
}

std::string Patches::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const Shape& in = layer.input_shape();
  const std::string cut = graph.reshaped(layer.input(), {-1, in[1], in[2] / size, size, in[3] / size, size});
  return graph.reshaped(graph.node("Transpose", {cut}, {{"perm", Shape{0, 2, 4, 1, 3, 5}}}), layer.output_shape());
}

void PatchTokens::infer(LayerDraft& layer) {
  const Shape in = layer.shape_with_axes(2, 2);
  const int64_t pictures = in[0] / patches;
  layer.require_shape(0, {pictures * patches, in[1]});
  layer.add_parameter({"class_token", {in[1]}});
  layer.add_parameter({"positions", {patches + 1, in[1]}});
  layer.add_output({pictures * (patches + 1), in[1]});
  layer.add_output(Value{"starts", {pictures + 1}, ValueType::integer});
}

void PatchTokens::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  const Var class_token = layer.parameter(0);
  const Var positions = layer.parameter(1);
  const uint32_t width = to.shape(x)[1];
  const uint32_t length = patches + 1;
  const uint32_t pictures = to.shape(x)[0] / patches;
  const Var y = to.make(layer.output().shape, to.type(x));
  const Var starts = to.make({pictures + 1}, kernels::Type::i32);
  to.emit(kernels::AddPositions{pictures * length, width, to.type(x), length, to[x].data, to.floats(class_token),
                                to.floats(positions), to[y].data, to[starts].integers()});
  to.on_gradient(y, {x, class_token, positions}, [=, &to](Var gradient) {
    const auto sum_of = [&](Var var) { return to.learns(var) ? to.gradient_of(var).array.floats() : nullptr; };
    to.emit(kernels::PositionsGradient{length * width, pictures, width, to[gradient], sum_of(class_token),
                                       sum_of(positions)});
    if (!to.learns(x)) return;
    to.emit(kernels::Copy{to.count(x), to[gradient], to.gradient_of(x),
                          strided({pictures, (length - 1) * width}, Layout::row_major, {length * width, 1}, width)});
  });
  layer.set_output(y);
  layer.set_output(starts, 1);
}

std::string PatchTokens::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const int64_t width = layer.input_shape()[1];
  const std::string by_picture = graph.reshaped(layer.input(), {-1, patches, width});
  const auto for_each_picture = [&](const std::string& value, const Shape& rest) {
    const std::string pictures = graph.node("Gather", {graph.node("Shape", {by_picture}), graph.integers({0})});
    return graph.node("Expand", {value, graph.node("Concat", {pictures, graph.integers(rest)}, {{"axis", 0}})});
  };
  if (layer.output == 1) return for_each_picture(graph.scalar(1), {patches + 1});
  const std::string tokens =
      graph.node("Concat", {for_each_picture(layer.parameter(0), {1, width}), by_picture}, {{"axis", 1}});
  return graph.reshaped(graph.node("Add", {tokens, layer.parameter(1)}), {-1, width});
}

}  // namespace ty::nn
