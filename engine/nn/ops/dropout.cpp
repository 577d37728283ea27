#include "engine/nn/ops/dropout.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

void Dropout::infer(LayerDraft& layer) { layer.add_output_like_input(); }

void Dropout::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  if (ratio == 0 || !layer->training) return layer.set_output(x);
  const auto first = static_cast<uint32_t>(to.count(x) / layer.net.batch_size() * layer.spec.share.first);
  const uint32_t token_width = of_tokens ? count_of(to.shape(x), 1) : 0;
  const auto drop = [=, this, &layer, &to, index = layer.index()](Var from, kernels::Destination into) {
    to.emit(kernels::Dropout{to.count(x), ratio, layer.spec.seed, index, layer.state(), to[from], into, first,
                             token_width});
  };
  const Var y = to.make_like(x);
  drop(x, to.over(y));
  to.on_gradient(y, {x}, [=, &to](Var gradient) { drop(gradient, to.gradient_of(x)); });
  layer.set_output(y);
}

std::string Dropout::to_onnx(OnnxLayer& layer) const { return layer.input(); }

kernels::FusedDropout fused_dropout(const Lowering& layer, float ratio) {
  return {
      .ratio = layer->training ? ratio : 0, .layer = layer.index(), .seed = layer.spec.seed, .state = layer.state()};
}

}  // namespace ty::nn
