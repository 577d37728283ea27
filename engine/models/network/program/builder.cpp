#include "engine/models/network/program/builder.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ty::network {

Value Builder::add(Entry entry) {
  values_.push_back(std::move(entry));
  return static_cast<Value>(values_.size()) - 1;
}

Value Builder::make(Shape shape, ops::Type type) {
  constexpr int64_t kAlignment = 256;
  lives_.push_back({(count_of(shape) * ops::bytes_of_type(type) + kAlignment - 1) / kAlignment * kAlignment});
  return add({std::move(shape), {nullptr, type}, static_cast<int>(lives_.size()) - 1});
}

Value Builder::alias(Value value, Shape shape) {
  return add({std::move(shape), values_[value].array, values_[value].buffer});
}

Value Builder::external(Shape shape, ops::Array array, bool learns, ops::Array gradient) {
  const Value summed = learns ? add({shape, gradient}) : kNone;
  return add({std::move(shape), array, -1, learns, summed});
}

ops::Array Builder::operator[](Value value) {
  if (value == kNone) return {};
  Entry& entry = values_[value];
  entry.done = ops_.size() + 1;
  if (aside_ && !is_held(value)) held_.push_back(value);
  if (entry.buffer < 0) return entry.array;
  Life& life = lives_[entry.buffer];
  life.first = std::min(life.first, ops_.size());
  life.last = ops_.size();
  return {base_ == nullptr ? nullptr : base_ + arena_.offsets[entry.buffer], entry.array.type};
}

void Builder::emit(ops::Op op) {
  for (const Value value : held_) {
    if (values_[value].buffer >= 0) lives_[values_[value].buffer].last = ops_.size();
  }
  op.aside = aside_;
  op.waits = std::exchange(waits_, false);
  ops_.push_back(op);
}

void Builder::set_aside(const std::function<void()>& emit_ops) {
  // Small buffers may pile up, since the waits would cost a small net more than their memory does.
  constexpr int64_t kMostHeldBytes = int64_t{16} << 20;
  int64_t held_bytes = 0;
  for (const Value value : held_) held_bytes += values_[value].buffer < 0 ? 0 : lives_[values_[value].buffer].bytes;
  if (held_bytes > kMostHeldBytes) wait();
  aside_ = true;
  emit_ops();
  aside_ = false;
}

bool Builder::is_held(Value value) const {
  const int buffer = values_[value].buffer;
  return std::ranges::any_of(held_,
                             [&](Value held) { return buffer < 0 ? held == value : values_[held].buffer == buffer; });
}

void Builder::wait() {
  held_.clear();
  waits_ = true;
}

void Builder::on_gradient(Value result, const std::vector<Value>& inputs, std::function<void(Value)> backward) {
  if (std::ranges::none_of(inputs, [this](Value input) { return learns(input); })) return;
  values_[result].learns = true;
  tape_.emplace_back([this, result, backward = std::move(backward)] {
    if (values_[result].gradient != kNone) backward(values_[result].gradient);
  });
}

ops::Target Builder::gradient_of(Value value) {
  const bool begun = values_[value].gradient != kNone;
  const Value gradient = begun ? values_[value].gradient : make_like(value);
  values_[value].gradient = gradient;
  if (!aside_ && is_held(gradient)) wait();
  return {(*this)[gradient], begun};
}

ops::Target Builder::summed_gradient_of(Value value) {
  if (values_[value].gradient == kNone) emit(ops::Fill{count(value), gradient_of(value)});
  return gradient_of(value);
}

void Builder::hand_gradient(Value value, Value gradient, bool spare) {
  if (!learns(value)) return;
  if (!spare || values_[value].gradient != kNone || type(value) != type(gradient)) {
    return emit(ops::Copy{count(value), (*this)[gradient], gradient_of(value)});
  }
  const Value same = alias(gradient, shape(value));
  values_[value].gradient = same;
}

void Builder::run_tape() {
  for (; !tape_.empty(); tape_.pop_back()) tape_.back()();
}

Arena Builder::pack() const {
  std::vector<size_t> by_size(lives_.size());
  std::iota(by_size.begin(), by_size.end(), 0);
  std::ranges::stable_sort(by_size, std::greater(), [this](size_t buffer) { return lives_[buffer].bytes; });
  Arena arena{std::vector<int64_t>(lives_.size())};
  std::vector<size_t> by_offset;
  for (const size_t buffer : by_size) {
    const Life& life = lives_[buffer];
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

}  // namespace ty::network
