#include "engine/nn/compiler/lowering.h"

#include <algorithm>

namespace ty::nn {
namespace {

Arena measure(const ProgramSpec& spec) {
  Emitter to({}, nullptr);
  Lowering(spec, {}, to).run();
  return to.pack();
}

}  // namespace

void emit_product_gradients(Emitter& to, Var x, const Weights& weights,
                            const std::function<void(kernels::Destination)>& of_x,
                            const std::function<void(kernels::Destination)>& of_weights) {
  const auto write_weights = [&] {
    if (!to.learns(weights.master)) return;
    if (weights.gradient != kNone) return of_weights(to.over(weights.gradient));
    if (weights.sums_in_fp32 || to.type(weights.used) == kernels::Type::f32)
      return of_weights(to.gradient_of(weights.master));
    const Var part = to.make_like(weights.used);
    of_weights(to.over(part));
    to.add_gradient(weights.master, part, false);
  };
  if (!to.learns(x)) return write_weights();
  // A product that fills a GPU gains nothing beside another, only beside the memory-bound kernels that follow.
  const bool large = to.count(x) > 1 << 20;
  if (!large) to.on_side_stream(write_weights);
  of_x(to.gradient_of(x));
  if (large) to.on_side_stream(write_weights);
}

Lowering::Lowering(const ProgramSpec& compiled, const Bindings& bindings, Emitter& emitter)
    : spec(compiled),
      net(compiled.net),
      to(emitter),
      bindings_(bindings),
      pending_(net.layers.size()),
      readers_(net.values.size()),
      pinned_(net.values.size()),
      vars_(net.values.size(), kNone) {}

void Lowering::find_needed_layers() {
  for (const ValueId value : spec.kept) pinned_[value] = true;
  for (size_t at = net.layers.size(); at-- > 0;) {
    const Layer& layer = net.layers[at];
    pending_[at] = spec.work == ProgramSpec::Work::score;
    for (size_t output = 0; output < layer.outputs.size(); ++output) {
      const ValueId value = layer.outputs[output];
      if (layer.loss_weights[output] != 0 && spec.work != ProgramSpec::Work::predict) pinned_[value] = true;
      if (is_needed(value)) pending_[at] = true;
    }
    if (!pending_[at]) continue;
    for (const ValueId value : layer.inputs) readers_[value].push_back(&layer);
  }
}

void Lowering::add_parameters() {
  for (const Parameter& parameter : net.parameters) {
    const Slot* slot = spec.layout.find(parameter.name);
    if (slot == nullptr || slot->parameter.shape != parameter.shape) {
      throw InputError(
          {net.file},
          TY_TEXT(
              "The test net has weights \"{0}\" that the training net lacks, or has in another shape. Make the two agree."),
          parameter.name);
    }
    parameters_.push_back(to.external(parameter.shape, parameter.layout, {advanced(bindings_.weights, slot->offset)},
                                      trains() && parameter.rate_factor != 0,
                                      {advanced(bindings_.gradients.full, slot->offset)}));
  }
}

Var Lowering::input(size_t at) {
  const Var var = vars_[layer_->inputs[at]];
  return layer_->propagates[at] ? var : to.detach(var);
}

Var Lowering::input(size_t at, Layout layout) {
  return reshape(to, input(at), net.values[layer_->inputs[at]].shape, layout);
}

std::vector<Var> Lowering::inputs() {
  std::vector<Var> all(layer_->inputs.size());
  for (size_t at = 0; at < all.size(); ++at) all[at] = input(at, net.values[layer_->inputs[0]].layout);
  return all;
}

Var Lowering::parameter_of(const Layer& layer, size_t at) const {
  return at < layer.parameters.size() ? parameters_[layer.parameters[at]] : kNone;
}

Weights Lowering::weights(size_t at) {
  const Var master = parameter(at);
  if (spec.type == kernels::Type::f32) return {master, master};
  const Slot& slot = *spec.layout.find(net.parameters[layer_->parameters[at]].name);
  const auto half = [&](kernels::Bf16* base) {
    return to.external(to.shape(master), to.layout(master), {advanced(base, slot.offset), kernels::Type::bf16});
  };
  return {master, half(bindings_.halves), slot.half_gradient ? half(bindings_.gradients.half) : kNone};
}

void Lowering::set(ValueId value, Var var) {
  vars_[value] = reshape(to, var, net.values[value].shape, net.values[value].layout);
}

const Layer* Lowering::only_reader(ValueId value) const {
  if (pinned_[value] || readers_[value].size() != 1) return nullptr;
  const Layer* reader = readers_[value][0];
  return std::ranges::count(reader->propagates, false) == 0 ? reader : nullptr;
}

Program Lowering::run() {
  find_needed_layers();
  add_parameters();
  to.emit(kernels::NextBatch{1, bindings_.state, bindings_.batches});
  for (const Layer& layer : net.layers) {
    layer_ = &layer;
    if (pending_[index()]) layer.operation.lower(*this);
    if (spec.work != ProgramSpec::Work::predict && layer.operation.role() == OpRole::plain)
      lower_weighted_outputs(*this);
  }
  std::vector<Var> kept;
  kept.reserve(spec.kept.size());
  for (const ValueId value : spec.kept)
    kept.push_back(cast(to, flatten(to, to.detach(vars_[value])), kernels::Type::f32));
  to.run_tape();
  for (const Var parameter : parameters_) program.gradients_done.push_back(to.gradient_done(parameter));
  for (const Var var : kept) program.kept.push_back(to.floats(var));
  program.kernels = to.take_kernels();
  return std::move(program);
}

int64_t arena_bytes(const ProgramSpec& spec) { return measure(spec).bytes; }

Program compile(const ProgramSpec& spec, const Bindings& bindings, void* arena) {
  Emitter to(measure(spec), arena);
  return Lowering(spec, bindings, to).run();
}

}  // namespace ty::nn
