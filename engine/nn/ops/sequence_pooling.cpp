#include "engine/nn/ops/sequence_pooling.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

void SequencePooling::infer(LayerDraft& layer) {
  layer.accept_integers(1);
  layer.add_output({count_of(layer.shape(1)) - 1, layer.shape_with_axes(2, 2)[1]});
}

void SequencePooling::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  const Var starts = layer.input(1);
  const uint32_t sequences = to.count(starts) - 1;
  const uint32_t channels = to.shape(x)[1];
  const Var y = to.make(layer.output().shape, kernels::Type::f32);
  to.emit(kernels::PoolSequences{sequences, channels, to.type(x), first_token, to[x].data, to[starts].integers(),
                                 to.floats(y)});
  to.on_gradient(y, {x}, [=, this, &to](Var gradient) {
    to.emit(kernels::PoolSequencesGradient{to.count(x) / channels, channels, to.type(x), first_token, sequences,
                                           to[starts].integers(), to.floats(gradient), to.gradient_of(x)});
  });
  layer.set_output(y);
}

std::string SequencePooling::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const std::string& mask = layer.input(1);
  const int64_t width = layer.output_shape()[1];
  const std::string sizes = graph.node("Concat", {graph.node("Shape", {mask}), graph.integers({width})}, {{"axis", 0}});
  const std::string tokens = graph.node("Reshape", {layer.input(), sizes});
  if (first_token)
    return graph.reshaped(graph.node("Gather", {tokens, graph.integers({0})}, {{"axis", 1}}), {-1, width});
  const std::string shares = graph.node("Div", {mask, graph.node("ReduceSum", {mask, graph.integers({1})})});
  return graph.reshaped(graph.node("MatMul", {graph.node("Unsqueeze", {shares, graph.integers({1})}), tokens}),
                        {-1, width});
}

}  // namespace ty::nn
