#include "engine/nn/ops/activation.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

void Activation::infer(LayerDraft& layer) { layer.add_output_like_input(); }

void Activation::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  const auto apply = [=, this, &to](Var gradient, kernels::Destination into) {
    if (kind != Kind::gelu) return to.emit(kernels::Activate{to.count(x), *this, to[x], to[gradient], into});
    const uint32_t channels = to.shape(x).empty() ? 1 : to.shape(x).back();
    const Var bias = gradient == kNone ? kNone : to.left_bias(x);
    const kernels::Gelu gelu{to.count(x) / channels, channels, to.type(x), to[x].data, to[gradient].data, into};
    if (bias == kNone) return to.emit(gelu);
    to.emit(kernels::GeluGradientSums{gelu.rows, channels, gelu.type, gelu, to.gradient_of(bias).array.floats()});
  };
  const auto compute = [=, &to] {
    const Var result = to.make_like(x);
    apply(kNone, to.over(result));
    return result;
  };
  const Var y = compute();
  if (recomputed) to.on_recompute(y, compute);
  to.on_gradient(y, {x}, [=, &to](Var gradient) { apply(gradient, to.gradient_of(x)); });
  layer.set_output(y);
}

std::string Activation::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const std::string& x = layer.input();
  if (kind == Kind::sigmoid) return graph.node("Sigmoid", {x});
  if (kind == Kind::tanh) return graph.node("Tanh", {x});
  if (kind == Kind::gelu) {
    // ONNX has Gelu only from operator set 20.
    const std::string error_function = graph.node("Erf", {graph.node("Mul", {x, graph.scalar(M_SQRT1_2)})});
    const std::string cdf =
        graph.node("Mul", {graph.node("Add", {error_function, graph.scalar(1)}), graph.scalar(0.5F)});
    return graph.node("Mul", {x, cdf});
  }
  if (kind == Kind::relu && alpha == 0) return graph.node("Relu", {x});
  return graph.node(kind == Kind::relu ? "LeakyRelu" : "Elu", {x}, {{"alpha", alpha}});
}

}  // namespace ty::nn
