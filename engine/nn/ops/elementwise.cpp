#include "engine/nn/ops/elementwise.h"

#include <algorithm>

#include "engine/nn/compiler/fusion.h"
#include "engine/nn/compiler/lowering.h"
#include "engine/nn/net_builder.h"
#include "engine/nn/onnx_graph.h"

namespace ty::nn {
namespace {

using kernels::Binary;
using Formula = Binary::Formula;

/// Checks or creates the operand of Scale or Bias, and returns its shape. It also resolves `axis`.
Shape infer_operand(LayerDraft& layer, int& axis, int64_t axes, const char* name, float initial) {
  const Shape in = layer.shape();
  const bool learned = layer.inputs() == 1;
  if (!learned) axes = std::ssize(layer.shape(1));
  axis = axes == 0 ? 0 : layer.axis(axis);
  const int64_t room = std::ssize(in) - axis;
  if (learned) layer.in_range("num_axes", axes, -1, room);
  Shape shape(in.begin() + axis, in.begin() + axis + (axes < 0 ? room : std::min(axes, room)));
  if (learned) layer.add_parameter({name, shape, {.value = initial}});
  if (!learned) layer.require_shape(1, shape);
  layer.add_output_like_input();
  return shape;
}

/// Adds up `terms` into the gradient of a `b` that was broadcast to their shape from `axis` on.
void reduce_into_gradient(Emitter& to, Var terms, Var b, int axis) {
  const Shape whole = to.shape(terms);
  const Shape part = to.shape(b);
  const uint32_t kept = to.count(b);
  if (kept == to.count(terms) && is_row_major(whole, to.layout(terms)) == is_row_major(part, to.layout(b)))
    return to.add_gradient(b, terms, false);
  const Strides strides = to.strides(terms);
  if (to.type(b) == kernels::Type::f32 && (kept == 1 || (part.size() == 1 && strides[axis] == 1))) {
    float* sums = to.summed_gradient_of(b).array.floats();
    return to.emit(kernels::bias_sums(to.count(terms) / kept, kept, to[terms], sums));
  }
  Shape rest = whole;
  if (kept > 1) std::fill_n(rest.begin() + axis, part.size(), 1);
  const Strides kept_strides =
      kept == 1 ? Strides(part.size()) : Strides(strides.begin() + axis, strides.begin() + axis + std::ssize(part));
  to.emit(kernels::ReduceSum{kept, to[terms], to.gradient_of(b), strided(part, to.layout(b), kept_strides),
                             strided(rest, to.layout(terms), strides), to.count(terms) / kept});
}

/// `b` spans a's axes from `axis` on. The formula is sum, product, max or prelu.
Var binary(Emitter& to, Formula formula, Var a, Var b, int axis) {
  const uint32_t count = to.count(a);
  Strides strides(to.shape(a).size());
  if (to.count(b) > 1) std::ranges::copy(to.strides(b), strides.begin() + axis);
  const kernels::Strided place = strided(to.shape(a), to.layout(a), strides);
  const Var y = to.make_like(a);
  to.emit(Binary{count, formula, to[a], to[b], place, {}, to.over(y)});
  to.on_gradient(y, {a, b}, [=, &to](Var gradient) {
    if (to.learns(b)) {
      const Var terms = formula == Formula::sum ? gradient : to.make_like(a);
      if (formula == Formula::product) to.emit(Binary{count, formula, to[a], to[gradient], {}, {}, to.over(terms)});
      if (formula == Formula::max || formula == Formula::prelu) {
        const Formula by_b = formula == Formula::max ? Formula::not_greater : Formula::negative_part;
        to.emit(Binary{count, by_b, to[a], to[b], place, to[gradient], to.over(terms)});
      }
      reduce_into_gradient(to, terms, b, to.count(b) > 1 ? axis : 0);
    }
    if (formula == Formula::sum) return to.add_gradient(a, gradient, true);
    const Formula by_a = formula == Formula::product ? Formula::second
                         : formula == Formula::max   ? Formula::greater
                                                     : Formula::prelu_derivative;
    if (to.learns(a)) to.emit(Binary{count, by_a, to[a], to[b], place, to[gradient], to.gradient_of(a)});
  });
  return y;
}

Var weighted_sum(Emitter& to, const std::vector<Var>& terms, const std::vector<float>& factors) {
  const Var y = to.make_like(terms[0]);
  for (size_t at = 0; at < terms.size(); ++at)
    to.emit(kernels::Copy{to.count(y), to[terms[at]], {to[y], at > 0}, {}, {}, factors[at]});
  to.on_gradient(y, terms, [&to, terms, factors](Var gradient) {
    for (size_t at = 0; at < terms.size(); ++at) {
      if (factors[at] == 1) {
        to.add_gradient(terms[at], gradient, at + 1 == terms.size());
      } else if (to.learns(terms[at])) {
        to.emit(kernels::Copy{to.count(gradient), to[gradient], to.gradient_of(terms[at]), {}, {}, factors[at]});
      }
    }
  });
  return y;
}

Var operand_of(Lowering& layer) { return layer->inputs.size() > 1 ? layer.input(1) : layer.parameter(0); }

std::string operand_of(OnnxLayer& layer, int axis) {
  if (layer->inputs.size() == 1) return layer.parameter(0, axis);
  Shape shape = layer.input_shape(1);
  shape.resize(layer.input_shape().size() - axis, 1);
  return layer.graph.reshaped(layer.input(1), shape);
}

}  // namespace

void Scale::infer(LayerDraft& layer) {
  const Shape shape = infer_operand(layer, axis, axes, "weight", 1);
  if (bias) layer.add_parameter({"bias", shape});
}

void Scale::lower(Lowering& layer) const {
  if (scales_channels(layer.net, layer.net.layers[layer.index()]))
    return fuse_channel_step(layer, layer.input(), layer->outputs[0],
                             {.gamma = layer.parameter(0), .beta = layer.parameter(1)});
  const Var scaled = binary(layer.to, Formula::product, layer.input(), operand_of(layer), axis);
  layer.set_output(bias ? binary(layer.to, Formula::sum, scaled, layer.parameter(layer->parameters.size() - 1), axis)
                        : scaled);
}

std::string Scale::to_onnx(OnnxLayer& layer) const {
  const std::string scaled = layer.graph.node("Mul", {layer.input(), operand_of(layer, axis)});
  return bias ? layer.graph.node("Add", {scaled, layer.parameter(layer->parameters.size() - 1, axis)}) : scaled;
}

void Bias::infer(LayerDraft& layer) { infer_operand(layer, axis, axes, "bias", 0); }

void Bias::lower(Lowering& layer) const {
  layer.set_output(binary(layer.to, Formula::sum, layer.input(), operand_of(layer), axis));
}

std::string Bias::to_onnx(OnnxLayer& layer) const {
  return layer.graph.node("Add", {layer.input(), operand_of(layer, axis)});
}

void PRelu::infer(LayerDraft& layer) {
  const int64_t channels = layer.shape_with_axes(2)[1];
  layer.add_parameter({"weight", shared ? Shape{} : Shape{channels}, {.value = 0.25F}});
  layer.add_output_like_input();
}

void PRelu::lower(Lowering& layer) const {
  layer.set_output(binary(layer.to, Formula::prelu, layer.input(), layer.parameter(0), 1));
}

std::string PRelu::to_onnx(OnnxLayer& layer) const {
  return layer.graph.node("PRelu", {layer.input(), layer.parameter(0, 1)});
}

void Elementwise::infer(LayerDraft& layer) {
  for (size_t at = 1; at < layer.inputs(); ++at) layer.require_shape(at, layer.shape());
  if (kind != Kind::sum) factors.clear();
  factors.resize(layer.inputs(), 1);
  layer.add_output_like_input();
}

void Elementwise::lower(Lowering& layer) const {
  const std::vector<Var> terms = layer.inputs();
  if (kind == Kind::sum) return layer.set_output(weighted_sum(layer.to, terms, factors));
  Var result = terms[0];
  for (size_t at = 1; at < terms.size(); ++at)
    result = binary(layer.to, kind == Kind::max ? Formula::max : Formula::product, result, terms[at], 0);
  layer.set_output(result);
}

std::string Elementwise::to_onnx(OnnxLayer& layer) const {
  OnnxGraph& graph = layer.graph;
  const char* type = kind == Kind::sum ? "Add" : kind == Kind::product ? "Mul" : "Max";
  std::string result;
  for (size_t at = 0; at < factors.size(); ++at) {
    const std::string term =
        factors[at] == 1 ? layer.input(at) : graph.node("Mul", {layer.input(at), graph.scalar(factors[at])});
    result = at == 0 ? term : graph.node(type, {result, term});
  }
  return result;
}

}  // namespace ty::nn
