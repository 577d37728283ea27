#include "engine/nn/ops/attention.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {
namespace {

/// Returns the biases as heads x length x length. `length` has one element.
std::string relative_biases(const OnnxLayer& layer, const std::string& length, int longest) {
  OnnxGraph& graph = layer.graph;
  Shape buckets;
  for (int distance = 1 - longest; distance < longest; ++distance)
    buckets.push_back(kernels::relative_bucket(0, distance));
  const std::string by_distance = graph.node("Gather", {layer.parameter(0), graph.integers(buckets)});
  const std::string keys = graph.count_up_to(length);
  const std::string distances = graph.node("Sub", {keys, graph.node("Unsqueeze", {keys, graph.integers({1})})});
  const std::string found =
      graph.node("Gather", {by_distance, graph.node("Add", {distances, graph.integers({longest - 1})})});
  return graph.node("Transpose", {found}, {{"perm", Shape{2, 0, 1}}});
}

}  // namespace

void Attention::infer(LayerDraft& layer) {
  const Shape shape = layer.shape_with_axes(2, 2);
  const int64_t head_width = layer.in_range("head width", shape[1] / 3 / heads, 1, kernels::kWidestHead);
  layer.require_shape(0, {shape[0], 3 * heads * head_width});
  layer.accept_integers(1);
  if (relative_bias)
    layer.add_parameter({.name = "relative_bias", .shape = {kernels::kRelativeBuckets, heads}, .rate_factor = 0});
  layer.add_output({shape[0], shape[1] / 3});
}

void Attention::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var qkv = layer.input();
  const Var starts = layer.input(1);
  const Var table = layer.parameter(0);
  const uint32_t rows = to.shape(qkv)[0];
  const Var y = to.make(layer.output().shape, to.type(qkv));
  const Var log_sums = to.make({heads, rows}, kernels::Type::f32);
  const auto kernel = [=, this, &to, drop = fused_dropout(layer, dropout)] {
    return kernels::Attend{.rows = rows,
                           .sequences = to.count(starts) - 1,
                           .longest = static_cast<uint32_t>(longest),
                           .heads = static_cast<uint32_t>(heads),
                           .head_width = static_cast<uint32_t>(to.shape(y)[1] / heads),
                           .type = to.type(qkv),
                           .qkv = to[qkv].data,
                           .starts = to[starts].integers(),
                           .relative_bias = to.floats(table),
                           .dropout = drop,
                           .y = to[y].data,
                           .log_sums = to.floats(log_sums)};
  };
  to.emit(kernel());
  to.on_gradient(y, {qkv}, [=, &to](Var gradient) {
    const Var found = to.make_like(qkv);
    kernels::Attend backward = kernel();
    backward.gradient = to[gradient].data;
    backward.row_terms = to.floats(to.make_like(log_sums));
    backward.qkv_gradient = to[found].data;
    to.emit(backward);
    to.add_gradient(qkv, found, true);
  });
  layer.set_output(y);
}

std::string Attention::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const std::string& mask = layer.input(1);
  const int64_t width = layer.output_shape()[1];
  const int64_t head_width = width / heads;
  const std::string sizes = graph.node("Shape", {mask});
  const std::string by_head = graph.node(
      "Reshape",
      {layer.input(), graph.node("Concat", {sizes, graph.integers({3 * heads, head_width})}, {{"axis", 0}})});
  const auto part = [&](int64_t at, const Shape& order) {
    const std::string cut = graph.node(
        "Slice", {by_head, graph.integers({at * heads}), graph.integers({(at + 1) * heads}), graph.integers({2})});
    return graph.node("Transpose", {cut}, {{"perm", order}});
  };
  std::string scores = graph.node("MatMul", {part(0, {0, 2, 1, 3}), part(1, {0, 2, 3, 1})});
  scores = graph.node("Mul", {scores, graph.scalar(1 / std::sqrt(static_cast<float>(head_width)))});
  if (relative_bias) {
    const std::string length = graph.node("Gather", {sizes, graph.integers({1})});
    scores = graph.node("Add", {scores, relative_biases(layer, length, static_cast<int>(longest))});
  }
  const std::string hidden = graph.node("Mul", {graph.node("Sub", {mask, graph.scalar(1)}), graph.scalar(1e9F)});
  scores = graph.node("Add", {scores, graph.node("Unsqueeze", {hidden, graph.integers({1, 2})})});
  const std::string mixed =
      graph.node("MatMul", {graph.node("Softmax", {scores}, {{"axis", -1}}), part(2, {0, 2, 1, 3})});
  return graph.reshaped(graph.node("Transpose", {mixed}, {{"perm", Shape{0, 2, 1, 3}}}), {-1, width});
}

}  // namespace ty::nn
