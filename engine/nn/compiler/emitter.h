#pragma once

// Writes a list of kernels, and keeps the tape that writes those of their gradients afterwards.
//
// A program is emitted twice. The first time notes when each buffer is first and last used, from which the buffers are
// packed into one arena. The second time has the addresses. So ask for an address just before its kernel is emitted.

#include <functional>
#include <vector>

#include "engine/nn/compiler/layout.h"
#include "engine/nn/kernels/kernel.h"

namespace ty::nn {

struct Arena {
  std::vector<int64_t> offsets;
  int64_t bytes = 0;
};

/// Null stays null, as while a program is only being measured.
template <class T>
T* advanced(T* base, int64_t count) {
  return base == nullptr ? nullptr : base + count;
}

class Emitter {
 public:
  Emitter(Arena arena, void* base) : arena_(std::move(arena)), base_(static_cast<std::byte*>(base)) {}

  /// Returns a new buffer in the arena.
  Var make(Shape shape, kernels::Type type, Layout layout = Layout::row_major);
  Var make_like(Var var) { return make(shape(var), type(var), layout(var)); }
  /// Both return a view of the same memory, through which no gradient flows.
  Var alias(Var var, Shape shape, Layout layout = Layout::row_major);
  Var detach(Var var) { return alias(var, shape(var), layout(var)); }
  /// Names memory outside the arena. If it `learns`, its gradient is added to `gradient`.
  Var external(Shape shape, Layout layout, kernels::Array array, bool learns = false, kernels::Array gradient = {});

  Shape shape(Var var) const { return vars_[var].shape; }
  Layout layout(Var var) const { return vars_[var].layout; }
  Strides strides(Var var) const { return strides_of(shape(var), layout(var)); }
  kernels::Type type(Var var) const { return vars_[var].array.type; }
  uint32_t count(Var var) const { return count_of(vars_[var].shape); }
  /// Whether it needs a gradient.
  bool learns(Var var) const { return var != kNone && vars_[var].learns; }

  /// Returns the address for the next kernel, which is null for kNone.
  kernels::Array operator[](Var var);
  float* floats(Var var, int64_t offset = 0) { return advanced((*this)[var].floats(), offset); }
  kernels::Destination over(Var var) { return {(*this)[var]}; }
  void emit(Kernel kernel);
  /// What `emit_kernels` emits may run beside later kernels. It may write only gradients of parameters, and
  /// temporaries.
  void on_side_stream(const std::function<void()>& emit_kernels);

  /// Records a step of the backward pass. It gets the result's gradient, and runs only if that exists and an input
  /// learns.
  void on_gradient(Var result, const std::vector<Var>& inputs, std::function<void(Var gradient)> backward);
  /// Records a step that always runs, as a loss needs, since it has no gradient of its own.
  void on_backward(std::function<void()> backward) { tape_.push_back(std::move(backward)); }
  /// Returns where the next kernel puts its term of a gradient.
  kernels::Destination gradient_of(Var var);
  /// As gradient_of(), but the array is zeroed first, for a kernel that can only add or that writes only a part.
  kernels::Destination summed_gradient_of(Var var);
  /// Adds a finished term to a gradient. If its buffer is `donated`, the first term is not copied.
  void add_gradient(Var var, Var gradient, bool donated);
  /// Gives `var` the gradient that `other` has, without a copy. Nothing may add to either afterwards.
  void share_gradient(Var var, Var other) { vars_[var].gradient = vars_[other].gradient; }
  /// Leaves the gradient of a matrix's bias to the matrix's only reader, whose kernel can sum over the rows on its way.
  void leave_bias(Var matrix, Var bias) { vars_[matrix].bias = bias; }
  /// Returns kNone if no bias was left.
  Var left_bias(Var matrix) const { return vars_[matrix].bias; }
  /// Lets the backward pass compute a value again, so that its memory is free until then.
  void on_recompute(Var var, std::function<Var()> compute) { lives_[vars_[var].buffer].recompute = std::move(compute); }
  /// Returns a forward value for the backward pass: the value itself, or a copy for which it emits the kernels.
  Var recalled(Var var);
  void run_tape();

  size_t emitted() const { return kernels_.size(); }
  /// Returns after how many kernels nothing more is added to an external array's gradient.
  size_t gradient_done(Var var) const { return learns(var) ? vars_[vars_[var].gradient].done : 0; }
  std::vector<Kernel> take_kernels() { return std::move(kernels_); }
  /// Buffers whose lifetimes do not overlap share memory.
  Arena pack() const;

 private:
  struct Entry {
    Shape shape;
    Layout layout;
    kernels::Array array;
    int buffer = -1;
    bool learns = false;
    Var gradient = kNone;
    size_t done = 0;
    Var bias = kNone;
  };
  struct Lifetime {
    int64_t bytes;
    size_t first = SIZE_MAX;
    size_t last = 0;
    std::function<Var()> recompute;
  };

  Var add(Entry entry);
  /// Whether a kernel on the side stream may still be using that memory.
  bool is_held(Var var) const;
  /// Makes the next kernel wait for the side stream.
  void wait();

  Arena arena_;
  std::byte* base_;
  std::vector<Entry> vars_;
  std::vector<Lifetime> lives_;
  std::vector<Kernel> kernels_;
  std::vector<std::function<void()>> tape_;
  bool on_side_stream_ = false;
  bool waits_ = true;
  std::vector<Var> held_;
};

}  // namespace ty::nn
