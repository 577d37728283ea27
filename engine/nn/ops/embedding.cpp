#include "engine/nn/ops/embedding.h"

#include "engine/nn/compiler/fusion.h"
#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

void Embedding::infer(LayerDraft& layer) {
  layer.accept_integers(0);
  layer.add_parameter({"weight", {rows, width}, {Initializer::Kind::gaussian}});
  if (bias) layer.add_parameter({"bias", bias_rows > 0 ? Shape{bias_rows, width} : Shape{width}});
  Shape shape = layer.shape();
  shape.push_back(width);
  layer.add_output(shape);
}

void Embedding::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var table = layer.parameter(0);
  const Var indices = flatten(to, layer.input());
  const uint32_t count = to.count(indices);
  const auto limit = static_cast<uint32_t>(rows);
  const auto columns = static_cast<uint32_t>(width);
  const Var y = to.make({count, width}, layer.spec.type);
  to.emit(kernels::Embedding{to.count(y), columns, limit, layer.index(), layer.state(), to[indices], to[table], to[y]});
  to.on_gradient(y, {table}, [=, &to, index = layer.index(), state = layer.state()](Var gradient) {
    to.emit(kernels::EmbeddingGradient{columns, count, limit, index, state, to[indices], to[gradient],
                                       to.gradient_of(table).array.floats()});
  });
  fuse_channel_step(layer, y, layer->outputs[0], {.beta = layer.parameter(1), .in_place = true});
}

std::string Embedding::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  std::string found =
      graph.node("Gather", {layer.parameter(0), graph.node("Cast", {layer.input()}, {{"to", OnnxGraph::kInteger}})});
  if (!bias) return found;
  const std::string table = layer.parameter(1);
  return graph.node("Add", {found, bias_rows > 0 ? graph.node("Gather", {table, graph.integers({0})}) : table});
}

}  // namespace ty::nn
