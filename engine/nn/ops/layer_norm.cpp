#include "engine/nn/ops/layer_norm.h"

#include <algorithm>

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {
namespace {

/// Whether the residual is an earlier norm's sum that only this one reads. That norm then only reads its gradient.
bool continues_a_sum(const Lowering& layer) {
  if (layer->inputs.size() < 2 || layer.only_reader(layer->inputs[1]) == nullptr) return false;
  return std::ranges::any_of(layer.net.layers, [&](const Layer& other) {
    return other.operation.is<LayerNorm>() && other.outputs.size() > 1 && other.outputs[1] == layer->inputs[1];
  });
}

}  // namespace

void LayerNorm::infer(LayerDraft& layer) {
  const Shape shape = layer.shape_with_axes(2, 2);
  layer.add_parameter({.name = "weight", .shape = {shape[1]}, .initializer = {.value = 1}});
  layer.add_parameter({"bias", {shape[1]}});
  layer.add_output(shape);
  if (layer.inputs() == 1) return;
  layer.require_shape(1, shape);
  layer.add_output(shape);
}

void LayerNorm::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  const Var residual = layer->inputs.size() > 1 ? cast(to, layer.input(1), to.type(x)) : kNone;
  const Var gamma = layer.parameter(0);
  const Var beta = layer.parameter(1);
  const uint32_t rows = to.shape(x)[0];
  const uint32_t channels = to.shape(x)[1];
  const kernels::FusedDropout drop = fused_dropout(layer, residual == kNone ? 0 : dropout);
  const Var sum = residual == kNone ? to.detach(x) : to.make_like(x);
  const Var moments = to.make({rows, 2}, kernels::Type::f32);
  const Var y = to.make_like(x);
  to.emit(kernels::LayerNorm{rows, channels, to.type(x), to[x].data, to[residual].data, to[sum].data, drop,
                             to.floats(gamma), to.floats(beta), epsilon, to.floats(moments), to[y].data});
  if (recomputed) {
    to.on_recompute(y, [=, this, &to] {
      const Var again = to.make_like(sum), its_moments = to.make_like(moments);
      to.emit(kernels::LayerNorm{rows, channels, to.type(sum), to[sum].data, nullptr, to[sum].data, drop,
                                 to.floats(gamma), to.floats(beta), epsilon, to.floats(its_moments), to[again].data});
      return again;
    });
  }

  // Without dropout both inputs have the same gradient. A Linear that has left its bias only reads that.
  const bool writes_once = drop.ratio == 0 && to.left_bias(x) != kNone && to.learns(residual) && continues_a_sum(layer);
  // The tape runs backwards, so the sum's gradient is noted before the one kernel that takes both is emitted.
  const auto sum_gradient = std::make_shared<Var>(kNone);
  to.on_gradient(y, {x, residual, gamma, beta}, [=, &to](Var gradient) {
    const auto into = [&](Var var) { return to.learns(var) ? to.gradient_of(var) : kernels::Destination{}; };
    const Var bias = to.left_bias(x);
    float* const column_sums = bias == kNone ? nullptr : to.summed_gradient_of(bias).array.floats();
    to.emit(kernels::LayerNormGradient{.rows = rows,
                                       .channels = channels,
                                       .type = to.type(x),
                                       .from = {to[gradient].data, to[sum].data, to.floats(moments)},
                                       .sum_gradient = to[*sum_gradient].data,
                                       .gamma = to.floats(gamma),
                                       .dropout = drop,
                                       .to_x = into(x),
                                       .to_residual = into(writes_once ? kNone : residual),
                                       .gamma_gradient = into(gamma).array.floats(),
                                       .beta_gradient = into(beta).array.floats(),
                                       .x_column_sums = column_sums});
    if (writes_once) to.share_gradient(residual, x);
  });
  layer.set_output(y);
  if (residual == kNone) return;
  if (layer.is_needed(layer->outputs[1]) && !layer.is_needed(layer->outputs[0]))
    throw std::logic_error("Only the sum of the norm " + layer->name + " is read, so it would get no gradient");
  to.on_gradient(sum, {x, residual}, [=](Var gradient) { *sum_gradient = gradient; });
  layer.set_output(sum, 1);
}

std::string LayerNorm::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  std::string sum = layer->inputs.size() > 1 ? graph.node("Add", {layer.input(), layer.input(1)}) : layer.input();
  if (layer.output == 1) return sum;
  // ONNX has LayerNormalization only from operator set 17. onnxruntime fuses this form of it.
  const auto mean = [&](const std::string& of) { return graph.node("ReduceMean", {of}, {{"axes", Shape{-1}}}); };
  const std::string centred = graph.node("Sub", {sum, mean(sum)});
  const std::string variance = mean(graph.node("Pow", {centred, graph.scalar(2)}));
  const std::string deviation = graph.node("Sqrt", {graph.node("Add", {variance, graph.scalar(epsilon)})});
  const std::string scaled = graph.node("Mul", {graph.node("Div", {centred, deviation}), layer.parameter(0)});
  return graph.node("Add", {scaled, layer.parameter(1)});
}

}  // namespace ty::nn
