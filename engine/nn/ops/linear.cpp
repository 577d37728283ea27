#include "engine/nn/ops/linear.h"

#include "engine/nn/compiler/fusion.h"
#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {
namespace {

/// Returns the Scale after a Linear of a transformer, if it is worth folding into that Linear's weights.
const Layer* scale_to_fold(const Lowering& layer, const Linear& op, bool has_many_rows) {
  const Layer* next = layer.only_reader(layer->outputs[0]);
  if (op.form != Linear::Form::in_product || op.transposed || !op.bias || !has_many_rows || next == nullptr ||
      !scales_channels(layer.net, *next) || next->parameters.size() > 1 || layer.output().shape.size() != 2)
    return nullptr;
  const bool learns = layer.to.learns(layer.parameter_of(*next, 0));
  return layer.to.learns(layer.parameter(0)) == learns && layer.to.learns(layer.parameter(1)) == learns ? next
                                                                                                        : nullptr;
}

void sum_bias(Emitter& to, Var gradient, Var bias) {
  float* const sums = to.summed_gradient_of(bias).array.floats();
  to.emit(kernels::bias_sums(to.shape(gradient)[0], to.count(bias), to[gradient], sums));
}

bool is_only_normed(const Lowering& layer, ValueId value) {
  const Layer* next = layer.only_reader(value);
  return next != nullptr && next->operation.is<LayerNorm>() && next->inputs[0] == value;
}

/// Whether the next layer sums the gradient of a transformer's bias, which spares a pass over the outputs' gradient.
bool leaves_bias(const Lowering& layer, Var bias) {
  if (!layer.to.learns(bias) || !layer.to.learns(layer.parameter(0)) || layer.output().shape.size() != 2) return false;
  const Layer* next = layer.only_reader(layer->outputs[0]);
  const Activation* activation = next == nullptr ? nullptr : next->operation.as<Activation>();
  return activation == nullptr ? is_only_normed(layer, layer->outputs[0]) : activation->kind == Activation::Kind::gelu;
}

/// Scaling the weights spares six passes over the outputs and their gradient, as DINOv2's layer scale would take.
Var scaled_product(Emitter& to, Var x, const Weights& weights, Var bias, Var scale, bool is_normed) {
  using kernels::MatMul;
  const uint32_t rows = to.shape(x)[0], depth = to.shape(x)[1], outputs = to.count(scale);
  const auto inputs = [=, &to] {
    return kernels::ScaledLinear{to.floats(weights.master), to.floats(bias), to.floats(scale)};
  };
  const Var scaled = to.make_like(weights.used), shift = to.make({outputs}, to.type(x));
  to.emit(kernels::ScaleWeights{outputs, depth, to.type(x), inputs(), to[scaled].data, to[shift]});
  const Var y = to.make({rows, outputs}, to.type(x));
  to.emit(MatMul{rows, outputs, depth, to[x], false, to[scaled], true, to.over(y), to[shift]});
  // Only the gradient of this is used. It is that of the scaled bias, in fp32.
  const Var scaled_bias = to.make({outputs}, kernels::Type::f32);
  if (is_normed && to.learns(bias)) to.leave_bias(y, scaled_bias);
  to.on_gradient(y, {x, weights.master}, [=, &to](Var gradient) {
    const auto of_x = [&](kernels::Destination into) {
      to.emit(MatMul{rows, depth, outputs, to[gradient], false, to[scaled], false, into});
    };
    // The destination is asked for again at the end, so that the ranks' sum of it waits for the last kernel.
    const auto of_weights = [&](kernels::Destination /*into*/) {
      const Var factor = to.recalled(x);
      const Var of_scaled = to.make({outputs, depth}, kernels::Type::f32);
      to.emit(MatMul{outputs, depth, rows, to[gradient], true, to[factor], false, to.over(of_scaled)});
      if (to.left_bias(y) == kNone) sum_bias(to, gradient, scaled_bias);
      to.emit(kernels::ScaleWeightsGradient{
          .rows = outputs,
          .channels = depth,
          .type = to.type(x),
          .of = inputs(),
          .weights_gradient = to.floats(of_scaled),
          .bias_gradient = to.gradient_of(scaled_bias).array.floats(),
          .to_weights = weights.gradient != kNone ? to.over(weights.gradient) : to.gradient_of(weights.master),
          .to_bias = to.gradient_of(bias).array.floats(),
          .to_scale = to.gradient_of(scale).array.floats()});
    };
    emit_product_gradients(to, x, weights, of_x, of_weights);
  });
  return y;
}

}  // namespace

void Linear::infer(LayerDraft& layer) {
  axis = layer.axis(axis);
  Shape shape = layer.shape();
  const int64_t inputs = count_of(shape, axis);
  layer.add_parameter({.name = "weight",
                       .shape = transposed ? Shape{inputs, outputs} : Shape{outputs, inputs},
                       .initializer = {Initializer::Kind::xavier},
                       .multiplied = form != Form::exact});
  if (bias) layer.add_parameter({"bias", {outputs}});
  shape.resize(axis + 1);
  shape[axis] = outputs;
  layer.add_output(shape);
}

void Linear::lower(Lowering& layer) const {
  using kernels::MatMul;
  Emitter& to = layer.to;
  Weights weights = form == Form::exact ? Weights{layer.parameter(0), layer.parameter(0)} : layer.weights();
  weights.sums_in_fp32 = form == Form::in_product;
  const Weights shift = bias && form == Form::in_product ? layer.weights(1) : Weights{};
  const Var input = cast(to, layer.input(), to.type(weights.used));
  const int64_t rows = count_of(to.shape(input), 0, axis);
  const int64_t depth = to.count(input) / rows;
  const Var x = reshape(to, input, {rows, depth});
  if (const Layer* scale = scale_to_fold(layer, *this, rows > depth)) {
    layer.absorb(*scale);
    return layer.set(scale->outputs[0], scaled_product(to, x, weights, shift.master, layer.parameter_of(*scale, 0),
                                                       is_only_normed(layer, scale->outputs[0])));
  }
  const Var y = to.make({rows, outputs}, to.type(x));
  to.emit(MatMul{rows, outputs, depth, to[x], false, to[weights.used], !transposed, to.over(y), to[shift.used]});
  if (leaves_bias(layer, shift.master)) to.leave_bias(y, shift.master);
  to.on_gradient(y, {x, weights.master}, [=, this, &to](Var gradient) {
    emit_product_gradients(
        to, x, weights,
        [&](kernels::Destination into) {
          to.emit(MatMul{rows, depth, outputs, to[gradient], false, to[weights.used], transposed, into});
        },
        [&](kernels::Destination into) {
          const Var factor = to.recalled(x);
          to.emit(transposed ? MatMul{depth, outputs, rows, to[factor], true, to[gradient], false, into}
                             : MatMul{outputs, depth, rows, to[gradient], true, to[factor], false, into});
          if (to.learns(shift.master) && to.left_bias(y) == kNone) sum_bias(to, gradient, shift.master);
        });
  });
  if (form == Form::in_product) return layer.set_output(y);
  fuse_channel_step(layer, y, layer->outputs[0], {.beta = layer.parameter(1), .in_place = true});
}

std::string Linear::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const bool flat = layer.input_shape().size() == 2 && axis == 1;
  const std::string rows = flat ? layer.input() : graph.node("Flatten", {layer.input()}, {{"axis", axis}});
  const std::string product = graph.node("Gemm", layer.with_parameters(rows), {{"transB", transposed ? 0 : 1}});
  return layer.output_shape().size() == 2 ? product : graph.reshaped(product, layer.output_shape());
}

}  // namespace ty::nn
