#include "engine/nn/ops/relu_dropout.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"

namespace ty::nn {

void ReluDropout::infer(LayerDraft& layer) const { layer.add_output(layer.shape_with_axes(2, 2)); }

void ReluDropout::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = layer.input();
  const auto rows = static_cast<uint32_t>(to.shape(x)[0]);
  const auto channels = static_cast<uint32_t>(to.shape(x)[1]);
  const kernels::FusedDropout drop = fused_dropout(layer, ratio);
  const bool is_given = std::ranges::count(layer.net.inputs, layer->inputs[0]) > 0;
  const Var y = !is_given && layer.only_reader(layer->inputs[0]) != nullptr ? to.detach(x) : to.make_like(x);
  to.emit(kernels::ReluDropout{rows, channels, to.type(x), drop, to[x].data, nullptr, to.over(y)});
  to.on_gradient(y, {x}, [=, &to](Var gradient) {
    to.emit(kernels::ReluDropout{rows, channels, to.type(x), drop, to[y].data, to[gradient].data, to.gradient_of(x)});
  });
  layer.set_output(y);
}

}  // namespace ty::nn
