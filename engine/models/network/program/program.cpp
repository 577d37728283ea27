#include <algorithm>

#include "engine/models/network/program/lowering.h"

namespace ty::network {
namespace {

void check_sizes(const Net& net) {
  const int64_t batch = net.input_shape()[0];
  for (const Layer& layer : net.layers) {
    for (const int top : layer.tops) {
      const int64_t count = count_of(net.blobs[top].shape);
      if (count <= INT32_MAX) continue;
      throw InputError(
          {net.file, layer.line},
          TY_TEXT("The layer \"{0}\" would give {1} values, and the limit is {2}. A batch of {3} would work."),
          layer.name, count, INT32_MAX, INT32_MAX / (count / batch + 1));
    }
  }
}

Arena measure(const ProgramSpec& spec) {
  check_sizes(spec.net);
  Builder to({}, nullptr);
  Lowering(spec, {}, to).run();
  return to.pack();
}

}  // namespace

Lowering::Lowering(const ProgramSpec& spec, const Wiring& wiring, Builder& to)
    : spec_(spec),
      net_(spec.net),
      wiring_(wiring),
      to_(to),
      pending_(net_.layers.size()),
      readers_(net_.blobs.size()),
      pinned_(net_.blobs.size()),
      blobs_(net_.blobs.size(), kNone) {}

void Lowering::find_needed_layers() {
  for (const int blob : spec_.kept) pinned_[blob] = true;
  for (size_t at = net_.layers.size(); at-- > 0;) {
    const Layer& layer = net_.layers[at];
    pending_[at] = spec_.work == ProgramSpec::Work::score;
    for (size_t top = 0; top < layer.tops.size(); ++top) {
      const int blob = layer.tops[top];
      if (layer.loss_weights[top] != 0 && spec_.work != ProgramSpec::Work::predict) pinned_[blob] = true;
      if (pinned_[blob] || !readers_[blob].empty()) pending_[at] = true;
    }
    if (!pending_[at]) continue;
    for (const int blob : layer.bottoms) readers_[blob].push_back(&layer);
  }
}

void Lowering::add_parameters() {
  for (const Parameter& parameter : net_.parameters) {
    const Slot* slot = spec_.layout.find(parameter.key);
    if (slot == nullptr || slot->parameter.shape != parameter.shape) {
      throw InputError(
          {net_.file},
          TY_TEXT(
              "The test net has weights \"{0}\" that the training net lacks, or has in another shape. Make the two agree."),
          parameter.key);
    }
    parameters_.push_back(to_.external(parameter.shape, {advanced(wiring_.weights, slot->offset)},
                                       training() && parameter.rate_factor != 0,
                                       {advanced(wiring_.gradients.full, slot->offset)}));
  }
}

Value Lowering::bottom(size_t at) {
  const Value value = blobs_[layer_->bottoms[at]];
  return layer_->propagates[at] ? value : to_.alias(value, to_.shape(value));
}

Value Lowering::parameter(size_t at) const {
  return at < layer_->parameters.size() ? parameters_[layer_->parameters[at]] : kNone;
}

Weights Lowering::weights() {
  const Value master = parameter(0);
  if (spec_.type == ops::Type::f32) return {master, master};
  const Slot& slot = *spec_.layout.find(net_.parameters[layer_->parameters[0]].key);
  const auto half = [&](ops::Bf16* base) {
    return to_.external(slot.parameter.shape, {advanced(base, slot.offset), ops::Type::bf16});
  };
  return {master, half(wiring_.halves), slot.half_gradient ? half(wiring_.gradients.half) : kNone};
}

Program Lowering::run() {
  find_needed_layers();
  add_parameters();
  to_.emit(ops::Tick{1, wiring_.clock, wiring_.beats});
  for (const Layer& layer : net_.layers) {
    layer_ = &layer;
    if (pending_[place()]) std::visit([this](const auto& how) { lower(how); }, layer.operation);
    if (spec_.work != ProgramSpec::Work::predict && !is_loss(layer)) weigh_other_tops();
  }
  std::vector<Value> kept;
  for (const int blob : spec_.kept) {
    const Value value = to_.alias(blobs_[blob], to_.shape(blobs_[blob]));
    kept.push_back(cast(to_, reshape(to_, value, {to_.count(value)}), ops::Type::f32));
  }
  to_.run_tape();
  Program program{.totals = totals_, .loss_meetings = loss_meetings_};
  for (const Value parameter : parameters_) program.gradients_done.push_back(to_.gradient_done(parameter));
  for (const Value value : kept) program.kept.push_back(to_.floats(value));
  program.ops = to_.take_ops();
  return program;
}

int64_t arena_bytes(const ProgramSpec& spec) { return measure(spec).bytes; }

Program compile(const ProgramSpec& spec, const Wiring& wiring, void* arena) {
  Builder to(measure(spec), arena);
  return Lowering(spec, wiring, to).run();
}

}  // namespace ty::network
