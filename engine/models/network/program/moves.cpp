// The primitives that move values, or take them an element at a time.

#include <algorithm>
#include <numeric>

#include "engine/models/network/program/primitives.h"

namespace ty::network {
namespace {

using Formula = ops::Combine::Formula;

/// Copies a box from one place in x to another in y, and its gradient back.
struct Move {
  Value x;
  uint32_t count;
  ops::Strided from;
  ops::Strided into;

  void forward(Builder& to, Value y) const { to.emit(ops::Copy{count, to[x], to.over(y), from, into}); }
  void backward(Builder& to, Value gradient) const {
    if (!to.learns(x)) return;
    const ops::Target target = count == to.count(x) ? to.gradient_of(x) : to.summed_gradient_of(x);
    to.emit(ops::Copy{count, to[gradient], target, into, from});
  }
};

Value gather(Builder& to, const std::vector<Move>& moves, const Shape& shape, ops::Type type) {
  const Value y = to.make(shape, type);
  std::vector<Value> inputs;
  for (const Move& move : moves) {
    move.forward(to, y);
    inputs.push_back(move.x);
  }
  to.on_gradient(y, inputs, [&to, moves](Value gradient) {
    for (const Move& move : moves) move.backward(to, gradient);
  });
  return y;
}

/// Adds up `terms`, which has a's shape, into the gradient of a `b` that was broadcast from `axis` on.
void sum_into_gradient(Builder& to, Value terms, Value b, int axis) {
  const Shape whole = to.shape(terms);
  const Shape part = to.shape(b);
  const uint32_t kept = to.count(b);
  if (kept == to.count(terms) && is_row_major(whole) == is_row_major(part)) return to.hand_gradient(b, terms, false);
  const Steps steps = steps_of(whole);
  if (to.type(b) == ops::Type::f32 && (kept == 1 || (part.size() == 1 && steps[axis] == 1))) {
    float* sums = to.summed_gradient_of(b).array.floats();
    return to.emit(ops::ChannelSums{.rows = to.count(terms) / kept,
                                    .channels = kept,
                                    .type = to.type(terms),
                                    .gradient = to[terms].data,
                                    .beta_gradient = sums});
  }
  Shape rest = whole;
  std::fill_n(rest.begin() + axis, part.size(), 1);
  const Steps kept_steps =
      kept == 1 ? Steps(part.size()) : Steps(steps.begin() + axis, steps.begin() + axis + std::ssize(part));
  to.emit(ops::SumOver{kept, to[terms], to.gradient_of(b), strided(part, kept_steps),
                       strided(kept == 1 ? whole : rest, steps), to.count(terms) / kept});
}

}  // namespace

Value reshape(Builder& to, Value x, const Shape& shape) {
  const Shape from = to.shape(x);
  if (from == shape) return x;
  if (is_row_major(from) && is_row_major(shape)) {
    const Value y = to.alias(x, shape);
    to.on_gradient(y, {x}, [&to, x](Value gradient) { to.hand_gradient(x, gradient, true); });
    return y;
  }
  if (is_row_major(shape))
    return gather(to, {{x, to.count(x), {}, strided(from, row_major_steps(from))}}, shape, to.type(x));
  const Value flat = reshape(to, x, {to.count(x)});
  return gather(to, {{flat, to.count(x), strided(shape, row_major_steps(shape)), {}}}, shape, to.type(x));
}

Value cast(Builder& to, Value x, ops::Type type) {
  return to.type(x) == type ? x : gather(to, {{x, to.count(x)}}, to.shape(x), type);
}

Value cut(Builder& to, Value x, const Shape& shape, const std::vector<int64_t>& offsets) {
  const Steps steps = steps_of(to.shape(x));
  const int64_t first = std::inner_product(steps.begin(), steps.end(), offsets.begin(), int64_t{0});
  return gather(to, {{x, static_cast<uint32_t>(count_of(shape)), strided(shape, steps, first)}}, shape, to.type(x));
}

Value join(Builder& to, const std::vector<Value>& parts, int axis, const Shape& shape) {
  const Steps steps = steps_of(shape);
  std::vector<Move> moves;
  int64_t done = 0;
  for (const Value part : parts) {
    moves.push_back({part, to.count(part), {}, strided(to.shape(part), steps, done * steps[axis])});
    done += to.shape(part)[axis];
  }
  return gather(to, moves, shape, to.type(parts[0]));
}

Value weighted_sum(Builder& to, const std::vector<Value>& terms, const std::vector<float>& factors) {
  const Value y = to.make_like(terms[0]);
  for (size_t at = 0; at < terms.size(); ++at)
    to.emit(ops::Copy{to.count(y), to[terms[at]], {to[y], at > 0}, {}, {}, factors[at]});
  to.on_gradient(y, terms, [&to, terms, factors](Value gradient) {
    for (size_t at = 0; at < terms.size(); ++at) {
      if (factors[at] == 1) {
        to.hand_gradient(terms[at], gradient, at + 1 == terms.size());
      } else if (to.learns(terms[at])) {
        to.emit(ops::Copy{to.count(gradient), to[gradient], to.gradient_of(terms[at]), {}, {}, factors[at]});
      }
    }
  });
  return y;
}

Value combine(Builder& to, Formula formula, Value a, Value b, int axis) {
  const uint32_t count = to.count(a);
  Steps steps(to.shape(a).size());
  if (to.count(b) > 1) std::ranges::copy(steps_of(to.shape(b)), steps.begin() + axis);
  const ops::Strided place = strided(to.shape(a), steps);
  const Value y = to.make_like(a);
  to.emit(ops::Combine{count, formula, to[a], to[b], place, {}, to.over(y)});
  to.on_gradient(y, {a, b}, [=, &to](Value gradient) {
    if (to.learns(b)) {
      const Value terms = formula == Formula::sum ? gradient : to.make_like(a);
      if (formula == Formula::product)
        to.emit(ops::Combine{count, formula, to[a], to[gradient], {}, {}, to.over(terms)});
      if (formula == Formula::max || formula == Formula::leak) {
        const Formula slope = formula == Formula::max ? Formula::b_wins : Formula::negative_part;
        to.emit(ops::Combine{count, slope, to[a], to[b], place, to[gradient], to.over(terms)});
      }
      sum_into_gradient(to, terms, b, to.count(b) > 1 ? axis : 0);
    }
    if (formula == Formula::sum) return to.hand_gradient(a, gradient, true);
    const Formula slope = formula == Formula::product ? Formula::just_b
                          : formula == Formula::max   ? Formula::a_wins
                                                      : Formula::leak_slope;
    if (to.learns(a)) to.emit(ops::Combine{count, slope, to[a], to[b], place, to[gradient], to.gradient_of(a)});
  });
  return y;
}

Value activate(Builder& to, Value x, const Activation& how) {
  const auto kind = static_cast<ops::Activate::Kind>(how.kind);
  const Value y = to.make_like(x);
  to.emit(ops::Activate{to.count(x), kind, how.slope, to[x], {}, to.over(y)});
  to.on_gradient(y, {x}, [=, &to](Value gradient) {
    to.emit(ops::Activate{to.count(x), kind, how.slope, to[x], to[gradient], to.gradient_of(x)});
  });
  return y;
}

Value respond(Builder& to, Value x, const Lrn& how) {
  const Value divisors = to.make(to.shape(x), ops::Type::f32);
  const auto run = [=, &to](Value gradient, ops::Target target) {
    const Shape shape = to.shape(x);
    const bool within = how.within_channel;
    to.emit(ops::Respond{to.count(x), static_cast<int>(shape[2]), static_cast<int>(shape[3]),
                         static_cast<int>(shape[1]), within ? 0 : how.size / 2, within ? how.size / 2 : 0,
                         within ? 1 : how.k, how.alpha / static_cast<float>(how.size * (within ? how.size : 1)),
                         how.beta, to[x], to.floats(divisors), to[gradient], target});
  };
  const Value y = to.make_like(x);
  run(kNone, to.over(y));
  to.on_gradient(y, {x}, [=, &to](Value gradient) { run(gradient, to.gradient_of(x)); });
  return y;
}

}  // namespace ty::network
