#include "engine/nn/ops/linear.h"

#include "engine/nn/compiler/fusion.h"
#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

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
  const Var y = to.make({rows, outputs}, to.type(x));
  to.emit(MatMul{rows, outputs, depth, to[x], false, to[weights.used], !transposed, to.over(y), to[shift.used]});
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
          if (!to.learns(shift.master)) return;
          to.emit(kernels::ChannelSums{.rows = static_cast<uint32_t>(rows),
                                       .channels = static_cast<uint32_t>(outputs),
                                       .type = to.type(gradient),
                                       .gradient = to[gradient].data,
                                       .beta_gradient = to.gradient_of(shift.master).array.floats()});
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
