#pragma once

// Writes a list of ops, and keeps the tape that writes their gradients' ops afterwards.
//
// A program is built twice. The first time notes when each buffer is first and last used, from which they are packed
// into one arena; the second time has the addresses. So an address must be asked for just before its op is emitted.

#include <functional>
#include <vector>

#include "engine/models/network/ops/op.h"
#include "engine/models/network/program/layout.h"

namespace ty::network {

/// A blob, a parameter, a gradient or a temporary, by its number.
using Value = int;
inline constexpr Value kNone = -1;

struct Arena {
  std::vector<int64_t> offsets;
  int64_t bytes = 0;
};

/// Null stays null, as while a program is only being measured.
template <class T>
T* advanced(T* base, int64_t count) {
  return base == nullptr ? nullptr : base + count;
}

class Builder {
 public:
  Builder(Arena arena, void* base) : arena_(std::move(arena)), base_(static_cast<std::byte*>(base)) {}

  Value make(Shape shape, ops::Type type);
  Value make_like(Value value) { return make(shape(value), type(value)); }
  /// The same memory as another value, with no gradient.
  Value alias(Value value, Shape shape);
  /// Memory outside the arena. A gradient is added to `gradient`, if the value `learns`.
  Value external(Shape shape, ops::Array array, bool learns = false, ops::Array gradient = {});

  Shape shape(Value value) const { return values_[value].shape; }
  ops::Type type(Value value) const { return values_[value].array.type; }
  uint32_t count(Value value) const { return count_of(values_[value].shape); }
  bool learns(Value value) const { return value != kNone && values_[value].learns; }

  /// Null for kNone.
  ops::Array operator[](Value value);
  float* floats(Value value, int64_t offset = 0) { return advanced((*this)[value].floats(), offset); }
  ops::Target over(Value value) { return {(*this)[value]}; }
  void emit(ops::Op op);
  /// What `emit_ops` emits may run beside later ops. It writes only gradients of parameters, and temporaries.
  void set_aside(const std::function<void()>& emit_ops);

  /// `backward` gets the result's gradient. It runs only if that exists and one of the inputs learns.
  void on_gradient(Value result, const std::vector<Value>& inputs, std::function<void(Value gradient)> backward);
  /// The same for a loss, which has no gradient of its own.
  void on_backward(std::function<void()> backward) { tape_.push_back(std::move(backward)); }
  /// Where an op puts its part of a value's gradient.
  ops::Target gradient_of(Value value);
  /// The same for an op that can only add, or writes only a part.
  ops::Target summed_gradient_of(Value value);
  /// Makes `gradient` a part of the value's. If the caller has no more use for it, it is not copied.
  void hand_gradient(Value value, Value gradient, bool spare);
  void run_tape();

  size_t emitted() const { return ops_.size(); }
  /// After how many ops nothing more is added to an external value's gradient.
  size_t gradient_done(Value value) const { return learns(value) ? values_[values_[value].gradient].done : 0; }
  std::vector<ops::Op> take_ops() { return std::move(ops_); }
  /// Buffers whose lives do not overlap share memory.
  Arena pack() const;

 private:
  struct Entry {
    Shape shape;
    ops::Array array;
    int buffer = -1;
    bool learns = false;
    Value gradient = kNone;
    size_t done = 0;
  };
  struct Life {
    int64_t bytes;
    size_t first = SIZE_MAX;
    size_t last = 0;
  };

  Value add(Entry entry);
  /// Whether an op that was set aside may still be using the value's memory.
  bool is_held(Value value) const;
  /// The next op waits for those.
  void wait();

  Arena arena_;
  std::byte* base_;
  std::vector<Entry> values_;
  std::vector<Life> lives_;
  std::vector<ops::Op> ops_;
  std::vector<std::function<void()>> tape_;
  bool aside_ = false;
  bool waits_ = true;
  std::vector<Value> held_;
};

}  // namespace ty::network
