#include "engine/nn/ops/lrn.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

void Lrn::infer(LayerDraft& layer) {
  if (size % 2 == 0) layer.fail(TY_TEXT("In the layer \"{0}\", local_size is {1}. Make it odd."), size);
  layer.add_output(layer.shape_with_axes(4, 4), Layout::channels_last);
}

void Lrn::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input(0, Layout::channels_last);
  const Shape shape = to.shape(x);
  const Var divisors = to.make(shape, kernels::Type::f32);
  const auto run = [=, this, &to](Var gradient, kernels::Destination into) {
    to.emit(kernels::Lrn{to.count(x), static_cast<int>(shape[2]), static_cast<int>(shape[3]),
                         static_cast<int>(shape[1]), within_channel ? 0 : size / 2, within_channel ? size / 2 : 0, k,
                         alpha / static_cast<float>(size * (within_channel ? size : 1)), beta, to[x],
                         to.floats(divisors), to[gradient], into});
  };
  const Var y = to.make_like(x);
  run(kNone, to.over(y));
  to.on_gradient(y, {x}, [=, &to](Var gradient) { run(gradient, to.gradient_of(x)); });
  layer.set_output(y);
}

std::string Lrn::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const std::string& x = layer.input();
  if (!within_channel) return graph.node("LRN", {x}, {{"size", size}, {"alpha", alpha}, {"beta", beta}, {"bias", k}});
  const std::string mean =
      graph.node("AveragePool", {graph.node("Mul", {x, x})},
                 {{"kernel_shape", Shape(2, size)}, {"pads", Shape(4, size / 2)}, {"count_include_pad", 1}});
  const std::string base = graph.node("Add", {graph.node("Mul", {mean, graph.scalar(alpha)}), graph.scalar(k)});
  return graph.node("Mul", {x, graph.node("Pow", {base, graph.scalar(-beta)})});
}

}  // namespace ty::nn
