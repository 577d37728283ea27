#include "engine/nn/ops/softmax.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

ClassAxis::ClassAxis(Emitter& to, Var x, int axis) : var(x) {
  const Shape shape = to.shape(x);
  const bool channels_last = to.layout(x) == Layout::channels_last;
  classes = shape[axis];
  rows = to.count(x) / classes;
  inner = channels_last && axis == 1 ? 1 : count_of(shape, axis + 1);
  if (channels_last && axis != 1) var = reshape(to, x, {count_of(shape, 0, axis), classes, inner});
}

kernels::Logits ClassAxis::of(Emitter& to, Var values) const { return {to[values], classes, inner}; }

void Softmax::infer(LayerDraft& layer) {
  axis = layer.axis(axis);
  layer.add_output_like_input();
}

void Softmax::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const ClassAxis x(to, layer.input(), axis);
  const Var y = to.make(to.shape(x.var), kernels::Type::f32, to.layout(x.var));
  to.emit(kernels::Softmax{x.rows, x.of(to, x.var), {}, to.over(y)});
  to.on_gradient(y, {x.var}, [=, &to](Var gradient) {
    to.emit(kernels::Softmax{x.rows, x.of(to, y), to[gradient], to.gradient_of(x.var)});
  });
  layer.set_output(y);
}

std::string Softmax::to_onnx(OnnxLayer& layer) const {
  return layer.graph.node("Softmax", {layer.input()}, {{"axis", axis}});
}

}  // namespace ty::nn
