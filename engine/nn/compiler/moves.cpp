#include "engine/nn/compiler/moves.h"

#include <numeric>
#include <stdexcept>

namespace ty::nn {
namespace {

/// Copies a box from one place in x to another in y, and its gradient back.
struct Move {
  Var x;
  uint32_t count;
  kernels::Strided from;
  kernels::Strided into;

  void forward(Emitter& to, Var y) const { to.emit(kernels::Copy{count, to[x], to.over(y), from, into}); }
  void backward(Emitter& to, Var gradient) const {
    if (!to.learns(x)) return;
    const kernels::Destination target = count == to.count(x) ? to.gradient_of(x) : to.summed_gradient_of(x);
    to.emit(kernels::Copy{count, to[gradient], target, into, from});
  }
};

Var gather(Emitter& to, const std::vector<Move>& moves, const Shape& shape, Layout layout, kernels::Type type) {
  if (to.type(moves[0].x) == kernels::Type::i32) throw std::logic_error("Integers cannot be copied or converted");
  const Var y = to.make(shape, type, layout);
  std::vector<Var> inputs;
  for (const Move& move : moves) {
    move.forward(to, y);
    inputs.push_back(move.x);
  }
  to.on_gradient(y, inputs, [&to, moves](Var gradient) {
    for (const Move& move : moves) move.backward(to, gradient);
  });
  return y;
}

}  // namespace

Var reshape(Emitter& to, Var x, const Shape& shape, Layout layout) {
  const Shape from = to.shape(x);
  if (from == shape && to.layout(x) == layout) return x;
  if (!is_row_major(shape, layout)) {
    return gather(to, {{flatten(to, x), to.count(x), strided(shape, layout, strides_of(shape)), {}}}, shape, layout,
                  to.type(x));
  }
  if (!is_row_major(from, to.layout(x))) {
    return gather(to, {{x, to.count(x), {}, strided(from, to.layout(x), strides_of(from))}}, shape, layout, to.type(x));
  }
  const Var y = to.alias(x, shape, layout);
  to.on_gradient(y, {x}, [&to, x](Var gradient) { to.add_gradient(x, gradient, true); });
  return y;
}

Var cast(Emitter& to, Var x, kernels::Type type) {
  return to.type(x) == type ? x : gather(to, {{x, to.count(x)}}, to.shape(x), to.layout(x), type);
}

Var slice(Emitter& to, Var x, const Shape& shape, const std::vector<int64_t>& offsets) {
  const Strides strides = to.strides(x);
  const int64_t first = std::inner_product(strides.begin(), strides.end(), offsets.begin(), int64_t{0});
  const Move move{x, static_cast<uint32_t>(count_of(shape)), strided(shape, to.layout(x), strides, first)};
  return gather(to, {move}, shape, to.layout(x), to.type(x));
}

Var concatenate(Emitter& to, const std::vector<Var>& parts, int axis, const Shape& shape) {
  const Layout layout = to.layout(parts[0]);
  const Strides strides = strides_of(shape, layout);
  std::vector<Move> moves;
  int64_t done = 0;
  for (const Var part : parts) {
    moves.push_back(
        {part, to.count(part), {}, strided(to.shape(part), to.layout(part), strides, done * strides[axis])});
    done += to.shape(part)[axis];
  }
  return gather(to, moves, shape, layout, to.type(parts[0]));
}

}  // namespace ty::nn
