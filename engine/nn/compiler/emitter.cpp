#include "engine/nn/compiler/emitter.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ty::nn {

Var Emitter::add(Entry entry) {
  vars_.push_back(std::move(entry));
  return static_cast<Var>(vars_.size()) - 1;
}

Var Emitter::make(Shape shape, kernels::Type type, Layout layout) {
  constexpr int64_t kAlignment = 256;
  lives_.push_back({(count_of(shape) * kernels::bytes_of_type(type) + kAlignment - 1) / kAlignment * kAlignment});
  return add({std::move(shape), layout, {nullptr, type}, static_cast<int>(lives_.size()) - 1});
}

Var Emitter::alias(Var var, Shape shape, Layout layout) {
  return add({std::move(shape), layout, vars_[var].array, vars_[var].buffer});
}

Var Emitter::external(Shape shape, Layout layout, kernels::Array array, bool learns, kernels::Array gradient) {
  const Var summed = learns ? add({shape, layout, gradient}) : kNone;
  return add({std::move(shape), layout, array, -1, learns, summed});
}

kernels::Array Emitter::operator[](Var var) {
  if (var == kNone) return {};
  Entry& entry = vars_[var];
  entry.done = kernels_.size() + 1;
  if (on_side_stream_ && !is_held(var)) held_.push_back(var);
  if (entry.buffer < 0) return entry.array;
  Lifetime& life = lives_[entry.buffer];
  life.first = std::min(life.first, kernels_.size());
  life.last = kernels_.size();
  return {base_ == nullptr ? nullptr : base_ + arena_.offsets[entry.buffer], entry.array.type};
}

void Emitter::emit(Kernel kernel) {
  for (const Var var : held_) {
    if (vars_[var].buffer >= 0) lives_[vars_[var].buffer].last = kernels_.size();
  }
  kernel.on_side_stream = on_side_stream_;
  kernel.waits = std::exchange(waits_, false);
  kernels_.push_back(kernel);
}

void Emitter::on_side_stream(const std::function<void()>& emit_kernels) {
  // Small buffers may pile up, since the waits would cost a small net more than their memory does.
  constexpr int64_t kMostHeldBytes = int64_t{16} << 20;
  int64_t held_bytes = 0;
  for (const Var var : held_) held_bytes += vars_[var].buffer < 0 ? 0 : lives_[vars_[var].buffer].bytes;
  if (held_bytes > kMostHeldBytes) wait();
  on_side_stream_ = true;
  emit_kernels();
  on_side_stream_ = false;
}

bool Emitter::is_held(Var var) const {
  const int buffer = vars_[var].buffer;
  return std::ranges::any_of(held_, [&](Var held) { return buffer < 0 ? held == var : vars_[held].buffer == buffer; });
}

void Emitter::wait() {
  held_.clear();
  waits_ = true;
}

void Emitter::on_gradient(Var result, const std::vector<Var>& inputs, std::function<void(Var)> backward) {
  if (std::ranges::none_of(inputs, [this](Var input) { return learns(input); })) return;
  vars_[result].learns = true;
  tape_.emplace_back([this, result, backward = std::move(backward)] {
    if (vars_[result].gradient != kNone) backward(vars_[result].gradient);
  });
}

kernels::Destination Emitter::gradient_of(Var var) {
  const bool begun = vars_[var].gradient != kNone;
  const Var gradient = begun ? vars_[var].gradient : make_like(var);
  vars_[var].gradient = gradient;
  if (!on_side_stream_ && is_held(gradient)) wait();
  return {(*this)[gradient], begun};
}

kernels::Destination Emitter::summed_gradient_of(Var var) {
  if (vars_[var].gradient == kNone) emit(kernels::Fill{count(var), gradient_of(var)});
  return gradient_of(var);
}

void Emitter::add_gradient(Var var, Var gradient, bool donated) {
  if (!learns(var)) return;
  if (!donated || vars_[var].gradient != kNone || type(var) != type(gradient)) {
    return emit(kernels::Copy{count(var), (*this)[gradient], gradient_of(var)});
  }
  const Var same = alias(gradient, shape(var), layout(var));
  vars_[var].gradient = same;
}

Var Emitter::recalled(Var var) {
  // It is copied, since the call adds buffers.
  const std::function<Var()> recompute = vars_[var].buffer < 0 ? nullptr : lives_[vars_[var].buffer].recompute;
  return recompute ? alias(recompute(), shape(var), layout(var)) : var;
}

void Emitter::run_tape() {
  for (; !tape_.empty(); tape_.pop_back()) tape_.back()();
}

Arena Emitter::pack() const {
  std::vector<size_t> by_size(lives_.size());
  std::iota(by_size.begin(), by_size.end(), 0);
  std::ranges::stable_sort(by_size, std::greater(), [this](size_t buffer) { return lives_[buffer].bytes; });
  Arena arena{std::vector<int64_t>(lives_.size())};
  std::vector<size_t> by_offset;
  for (const size_t buffer : by_size) {
    const Lifetime& life = lives_[buffer];
    if (life.first > life.last) continue;
    int64_t& offset = arena.offsets[buffer];
    for (const size_t other : by_offset) {
      if (lives_[other].last < life.first || life.last < lives_[other].first) continue;
      if (offset + life.bytes <= arena.offsets[other]) break;
      offset = std::max(offset, arena.offsets[other] + lives_[other].bytes);
    }
    by_offset.insert(
        std::ranges::upper_bound(by_offset, offset, {}, [&](size_t other) { return arena.offsets[other]; }), buffer);
    arena.bytes = std::max(arena.bytes, offset + life.bytes);
  }
  return arena;
}

}  // namespace ty::nn
