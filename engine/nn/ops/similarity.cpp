#include "engine/nn/ops/similarity.h"

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {

void Normalize::infer(LayerDraft& layer) {
  const Shape shape = layer.shape_with_axes(2, 2);
  layer.add_output({shape[0], layer.in_range("width", width, 1, shape[1])});
}

void Normalize::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = cast(to, layer.input(), kernels::Type::f32);
  const Var y = to.make(layer.output().shape, kernels::Type::f32);
  const auto apply = [=, this, &to](Var gradient, kernels::Destination into) {
    to.emit(kernels::Normalize{.rows = static_cast<uint32_t>(to.shape(x)[0]),
                               .channels = static_cast<uint32_t>(width),
                               .x_width = static_cast<uint32_t>(to.shape(x)[1]),
                               .x = to.floats(x),
                               .gradient = to.floats(gradient),
                               .to = into});
  };
  apply(kNone, to.over(y));
  to.on_gradient(y, {x}, [=, &to](Var gradient) { apply(gradient, to.gradient_of(x)); });
  layer.set_output(y);
}

std::string Normalize::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const std::string kept =
      graph.node("Slice", {layer.input(), graph.integers({0}), graph.integers({width}), graph.integers({1})});
  return graph.node("LpNormalization", {kept}, {{"axis", 1}});
}

void InBatchLogits::infer(LayerDraft& layer) {
  const int64_t samples = layer.shape(1).at(0);
  const int64_t candidates = layer.in_range("candidates", layer.shape_with_axes(2, 2)[0] - samples, samples);
  layer.require_shape(1, {samples, (candidates + 31) / 32});
  layer.accept_integers(1);
  layer.add_output({samples, candidates});
}

void InBatchLogits::lower(Lowering& layer) const {
  using kernels::MatMul;
  Emitter& to = layer.to;
  const Var x = cast(to, layer.input(), kernels::Type::f32);
  const Var bits = layer.input(1);
  const int64_t samples = layer.output().shape[0];
  const int64_t candidates = layer.output().shape[1];
  const int64_t width = to.shape(x)[1];
  const auto later = [=](kernels::Array all) { return kernels::Array{advanced(all.floats(), samples * width)}; };
  const auto mask = [=, this, &to](Var values, float masked) {
    to.emit(kernels::MaskScores{to.count(values), static_cast<uint32_t>(candidates), to[bits].integers(), scale, masked,
                                to.floats(values)});
  };
  const Var y = to.make({samples, candidates}, kernels::Type::f32);
  to.emit(MatMul{samples, candidates, width, to[x], false, later(to[x]), true, to.over(y)});
  mask(y, -1e30F);
  to.on_gradient(y, {x}, [=, &to](Var gradient) {
    mask(gradient, 0);
    const kernels::Destination into = to.gradient_of(x);
    to.emit(MatMul{samples, width, candidates, to[gradient], false, later(to[x]), false, into});
    to.emit(MatMul{
        candidates, width, samples, to[gradient], true, to[x], false, {later(to.gradient_of(x).array), into.add}});
  });
  layer.set_output(y);
}

void CosentLoss::infer(LayerDraft& layer) {
  layer.require_shape(0, {2 * count_of(layer.shape(1)), layer.shape_with_axes(2, 2)[1]});
  layer.in_range("scale", std::lround(scale), 0, std::lround(kLargestScale));
  layer.add_output(Shape{});
}

void CosentLoss::lower(Lowering& layer) const {
  Emitter& to = layer.to;
  const Var x = cast(to, layer.input(), kernels::Type::f32);
  const Var scores = cast(to, layer.input(1), kernels::Type::f32);
  const uint32_t pairs = to.count(scores);
  const uint32_t width = to.shape(x)[1];
  const Var cosines = to.make({pairs}, kernels::Type::f32);
  const Var out = to.make({2}, kernels::Type::f32);
  const auto terms = [=, this, &to, state = layer.state()] {
    return kernels::CosentTerms{to.floats(cosines), to.floats(scores), scale, state};
  };
  to.emit(
      kernels::PairCosines{.rows = pairs, .channels = width, .vectors = to.floats(x), .cosines = to.floats(cosines)});
  to.emit(kernels::CosentSum{pairs, terms(), layer->loss_weights[0], to.floats(out)});
  to.on_backward([=, &to] {
    if (!to.learns(x)) return;
    to.emit(kernels::CosentGradient{.rows = pairs,
                                    .channels = width,
                                    .terms = terms(),
                                    .loss = to.floats(out),
                                    .vectors = to.floats(x),
                                    .to = to.gradient_of(x)});
  });
  layer.set_output(to.alias(out, {}));
}

}  // namespace ty::nn
