#include <algorithm>

#include "engine/models/network/program/lowering.h"

namespace ty::network {
namespace {

using Formula = ops::Combine::Formula;

template <class How>
const How* as(const Layer* layer) {
  return layer == nullptr ? nullptr : std::get_if<How>(&layer->operation);
}

bool has_channels_innermost(const Shape& shape) { return shape.size() == 2 || shape.size() == 4; }

bool scales_channels(const Net& net, const Layer* layer) {
  const Scale* scale = as<Scale>(layer);
  return scale != nullptr && scale->axis == 1 && layer->bottoms.size() == 1 &&
         net.parameters[layer->parameters[0]].shape.size() == 1 &&
         has_channels_innermost(net.blobs[layer->bottoms[0]].shape);
}

bool has_too_many_places(const Pooling& how) {
  return !how.average && int64_t{how.window.height} * how.window.width > ops::kNoWinner;
}

}  // namespace

const Layer* Lowering::only_reader(int blob) const {
  if (pinned_[blob] || readers_[blob].size() != 1) return nullptr;
  const Layer* reader = readers_[blob][0];
  return std::ranges::count(reader->propagates, false) == 0 ? reader : nullptr;
}

void Lowering::fuse(Value x, int top, ChannelStep step) {
  const Layer* next = only_reader(top);
  const auto take = [&] {
    pending_[next - net_.layers.data()] = false;
    top = next->tops[0];
    next = only_reader(top);
  };
  if (step.norm && scales_channels(net_, next)) {
    step.gamma = parameters_[next->parameters[0]];
    if (next->parameters.size() > 1) step.beta = parameters_[next->parameters[1]];
    take();
  }
  if (const auto* sum = as<Eltwise>(next);
      sum != nullptr && sum->kind == Eltwise::Kind::sum && sum->factors == std::vector<float>{1, 1}) {
    const Value other = blobs_[next->bottoms[next->bottoms[0] == top ? 1 : 0]];
    if (other != kNone && to_.type(other) == to_.type(x) && to_.shape(other) == to_.shape(x)) {
      step.residual = other;
      take();
    }
  }
  if (const auto* relu = as<Activation>(next);
      relu != nullptr && relu->kind == Activation::Kind::relu && relu->slope == 0) {
    step.relu = true;
    take();
  }
  if (const auto* pooling = as<Pooling>(next); pooling != nullptr && !pooling->average &&
                                               !has_too_many_places(*pooling) && step.residual == kNone &&
                                               to_.shape(x) == net_.blobs[top].shape) {
    take();
    blobs_[top] = pool(to_, x, *pooling, net_.blobs[top].shape, step);
    return;
  }
  const bool idle = !step.scales() && step.beta == kNone && step.residual == kNone && !step.relu;
  blobs_[top] = reshape(to_, idle ? x : step_channels(to_, x, step), net_.blobs[top].shape);
}

void Lowering::lower(const Feed& /*how*/) {
  const bool holds_indices =
      std::ranges::any_of(net_.layers, [](const Layer& layer) { return as<Embed>(&layer) != nullptr; });
  const auto batch = static_cast<uint32_t>(top_shape()[0]);
  ops::CutSamples cut = wiring_.samples;
  const Shape seen = top_shape().size() == 4 ? top_shape() : Shape{batch, count_of(top_shape(), 1), 1, 1};
  const Value samples = to_.make(seen, holds_indices ? ops::Type::f32 : spec_.type);
  cut.span = cut.channels > 0 && cut.channels <= 4 ? cut.channels : 1;
  cut.count = to_.count(samples) / cut.span;
  cut.batch = batch;
  cut.to = to_[samples];
  to_.emit(cut);
  set_top(reshape(to_, samples, top_shape()));

  if (layer_->tops.size() < 2 || (readers_[layer_->tops[1]].empty() && !pinned_[layer_->tops[1]])) return;
  const Value targets = to_.make({count_of(top_shape(1))}, ops::Type::f32);
  if (spec_.mixes_classes) other_labels_ = to_.make_like(targets);
  to_.emit(ops::CutTargets{to_.count(targets), to_.count(targets) / batch, wiring_.clock, cut.draws, wiring_.targets,
                           to_.floats(targets), to_.floats(other_labels_)});
  set_top(reshape(to_, targets, top_shape(1)), 1);
}

void Lowering::lower(const Convolution& how) {
  for (size_t at = 0; at < layer_->bottoms.size(); ++at) {
    const Value y = convolve(to_, cast(to_, bottom(at), spec_.type), weights(), how, top_shape(at));
    fuse(y, layer_->tops[at], {.beta = parameter(1), .x_is_spare = true});
  }
}

void Lowering::lower(const InnerProduct& how) {
  fuse(multiply(to_, cast(to_, bottom(0), spec_.type), weights(), how), layer_->tops[0],
       {.beta = parameter(1), .x_is_spare = true});
}

void Lowering::lower(const Pooling& how) {
  if (has_too_many_places(how)) {
    throw InputError(where(),
                     TY_TEXT("The layer \"{0}\" takes the maximum of more than {1} pixels. Pool in two steps."),
                     layer_->name, UINT16_MAX);
  }
  set_top(pool(to_, bottom(0), how, top_shape()));
}

void Lowering::lower(const BatchNorm& how) {
  Shape shape = top_shape();
  if (!has_channels_innermost(shape)) shape.resize(4, 1);
  fuse(reshape(to_, bottom(0), shape), layer_->tops[0],
       {.norm = how, .statistics = {parameter(0), parameter(1), parameter(2)}, .remember = training()});
}

void Lowering::lower(const Scale& how) {
  if (scales_channels(net_, layer_))
    return fuse(bottom(0), layer_->tops[0], {.gamma = parameter(0), .beta = parameter(1)});
  const bool given = layer_->bottoms.size() > 1;
  const Value scaled = combine(to_, Formula::product, bottom(0), given ? bottom(1) : parameter(0), how.axis);
  const Value bias = parameter(given ? 0 : 1);
  set_top(bias == kNone ? scaled : combine(to_, Formula::sum, scaled, bias, how.axis));
}

void Lowering::lower(const Bias& how) {
  set_top(combine(to_, Formula::sum, bottom(0), layer_->bottoms.size() > 1 ? bottom(1) : parameter(0), how.axis));
}

void Lowering::lower(const Lrn& how) { set_top(respond(to_, bottom(0), how)); }

void Lowering::lower(const Dropout& how) {
  const Value x = bottom(0);
  if (how.ratio == 0) return set_top(x);
  const auto drop = [this, how, layer = place()](Value from, ops::Target target) {
    const auto first = static_cast<uint32_t>(to_.count(from) / net_.input_shape()[0] * spec_.share.first);
    to_.emit(ops::Drop{to_.count(from), how.ratio, spec_.seed, layer, wiring_.clock, to_[from], target, first});
  };
  const Value y = to_.make_like(x);
  drop(x, to_.over(y));
  to_.on_gradient(y, {x}, [this, drop, x](Value gradient) { drop(gradient, to_.gradient_of(x)); });
  set_top(y);
}

void Lowering::lower(const Activation& how) { set_top(activate(to_, bottom(0), how)); }

void Lowering::lower(const PRelu& /*how*/) { set_top(combine(to_, Formula::leak, bottom(0), parameter(0), 1)); }

void Lowering::lower(const Eltwise& how) {
  std::vector<Value> terms(layer_->bottoms.size());
  for (size_t at = 0; at < terms.size(); ++at) terms[at] = bottom(at);
  if (how.kind == Eltwise::Kind::sum) return set_top(weighted_sum(to_, terms, how.factors));
  Value result = terms[0];
  for (size_t at = 1; at < terms.size(); ++at) {
    result = combine(to_, how.kind == Eltwise::Kind::max ? Formula::max : Formula::product, result, terms[at], 0);
  }
  set_top(result);
}

void Lowering::lower(const Concat& how) {
  std::vector<Value> parts(layer_->bottoms.size());
  for (size_t at = 0; at < parts.size(); ++at) parts[at] = bottom(at);
  set_top(join(to_, parts, how.axis, top_shape()));
}

void Lowering::lower(const Slice& how) {
  std::vector<int64_t> offsets(top_shape().size());
  for (size_t at = 0; at < layer_->tops.size(); ++at) {
    set_top(cut(to_, bottom(0), top_shape(at), offsets), at);
    offsets[how.axis] += top_shape(at)[how.axis];
  }
}

void Lowering::lower(const Reshape& /*how*/) {
  for (size_t at = 0; at < layer_->tops.size(); ++at) set_top(reshape(to_, bottom(0), top_shape(at)), at);
}

void Lowering::lower(const Crop& how) { set_top(cut(to_, bottom(0), top_shape(), how.offsets)); }

void Lowering::lower(const Embed& /*how*/) {
  const Value table = parameter(0);
  const auto limit = static_cast<uint32_t>(to_.shape(table)[0]);
  const uint32_t width = to_.count(table) / limit;
  const uint32_t rows = to_.count(bottom(0));
  const Value indices = reshape(to_, bottom(0), {rows});
  const Value y = to_.make({rows, width}, spec_.type);
  to_.emit(ops::LookUp{rows * width, width, limit, place(), wiring_.clock, to_[indices], to_[table], to_[y]});
  to_.on_gradient(y, {table}, [=, this, layer = place()](Value gradient) {
    to_.emit(ops::LookUpGradient{width, rows, limit, layer, wiring_.clock, to_[indices], to_[gradient],
                                 to_.gradient_of(table).array.floats()});
  });
  fuse(y, layer_->tops[0], {.beta = parameter(1), .x_is_spare = true});
}

}  // namespace ty::network
