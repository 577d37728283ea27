// The primitives that take a step's time: products, pooling, and the fused pass over channels.

#include "engine/models/network/program/primitives.h"

namespace ty::network {
namespace {

using Wanted = ops::Convolve::Wanted;

/// Emits a product's two gradients. Only the update waits for that of the weights, so it runs beside the other.
void write_gradients(Builder& to, Value x, const Weights& weights, const std::function<void(ops::Target)>& of_x,
                     const std::function<void(ops::Target)>& of_weights) {
  const auto write_weights = [&] {
    if (!to.learns(weights.master)) return;
    if (weights.gradient != kNone) return of_weights(to.over(weights.gradient));
    if (to.type(weights.used) == ops::Type::f32) return of_weights(to.gradient_of(weights.master));
    const Value part = to.make_like(weights.used);
    of_weights(to.over(part));
    to.hand_gradient(weights.master, part, false);
  };
  if (!to.learns(x)) return write_weights();
  // A product that fills a GPU gains only beside the passes over memory that follow.
  const bool large = to.count(x) > 1 << 20;
  if (!large) to.set_aside(write_weights);
  of_x(to.gradient_of(x));
  if (large) to.set_aside(write_weights);
}

/// The scale and the shift that a step comes to, and the sums that their gradients need.
class Factors {
 public:
  Factors(Builder& to, Value x, ChannelStep given)
      : step(std::move(given)),
        channels(to.shape(x)[1]),
        rows(to.count(x) / channels),
        to_(to),
        folded_(step.norm ? to.make({4, channels}, ops::Type::f32) : kNone),
        pulls_(step.has_own_moments() ? to.make({2, channels}, ops::Type::f32) : kNone) {
    if (!step.norm) return;
    const ops::Fold fold = {by(),
                            to.floats(step.gamma),
                            to.floats(step.beta),
                            step.norm->epsilon,
                            to.floats(step.statistics[0]),
                            to.floats(step.statistics[1]),
                            to.floats(step.statistics[2])};
    to.emit(step.has_own_moments() ? ops::Op(ops::Moments{rows, channels, to.type(x), to[x].data, fold,
                                                          step.norm->momentum, step.remember})
                                   : ops::FoldStored{channels, fold});
  }

  ops::Channels by() const {
    if (!step.norm) return {.scale = to_.floats(step.gamma), .shift = to_.floats(step.beta)};
    return {to_.floats(folded_), to_.floats(folded_, channels), to_.floats(folded_, 2 * channels),
            to_.floats(folded_, 3 * channels)};
  }
  float* pull() const { return to_.floats(pulls_); }
  float* push() const { return to_.floats(pulls_, channels); }

  /// The arguments are those of ChannelSums. Without `y`, x tells where a ReLU was open.
  void sum(Value gradient, Value x, Value y = kNone, Value opened = kNone) const {
    const auto sum_of = [&](Value value) {
      return to_.learns(value) ? to_.gradient_of(value).array.floats() : nullptr;
    };
    const auto emit = [&] {
      const uint32_t summed = to_.count(gradient) / channels;
      to_.emit(ops::ChannelSums{summed, channels, to_.type(gradient), to_[gradient].data, to_[x].data, to_[y].data,
                                to_[opened].data, step.relu && y == kNone, by(), sum_of(step.gamma), sum_of(step.beta),
                                pull(), push(), rows - summed});
    };
    if (y != kNone || step.has_own_moments()) return emit();
    if (to_.learns(step.gamma) || to_.learns(step.beta)) to_.set_aside(emit);
  }

  ChannelStep step;
  uint32_t channels;
  uint32_t rows;

 private:
  Builder& to_;
  Value folded_;
  Value pulls_;
};

}  // namespace

Value convolve(Builder& to, Value x, const Weights& weights, const Convolution& how, const Shape& shape) {
  // A deconvolution is a convolution's gradient, with the two sides swapped.
  const Shape wide = how.transposed ? shape : to.shape(x);
  const Shape narrow = how.transposed ? to.shape(x) : shape;
  const Window& window = how.window;
  const ops::ConvolutionShape sizes = {wide[0],       wide[1],      wide[2],           wide[3],
                                       narrow[1],     narrow[2],    narrow[3],         how.groups,
                                       window.height, window.width, window.stride_y,   window.stride_x,
                                       window.pad_y,  window.pad_x, window.dilation_y, window.dilation_x};
  const auto run = [=, &to](Wanted wanted, ops::Array bottom, ops::Array filter, ops::Array top, bool add) {
    if (!how.transposed) return to.emit(ops::Convolve{sizes, wanted, bottom, filter, top, add});
    if (wanted != Wanted::filter) wanted = wanted == Wanted::x ? Wanted::y : Wanted::x;
    to.emit(ops::Convolve{sizes, wanted, top, filter, bottom, add});
  };
  const Value y = to.make(shape, to.type(x));
  run(Wanted::y, to[x], to[weights.used], to[y], false);
  to.on_gradient(y, {x, weights.master}, [=, &to](Value gradient) {
    write_gradients(
        to, x, weights,
        [&](ops::Target target) { run(Wanted::x, target.array, to[weights.used], to[gradient], target.add); },
        [&](ops::Target target) { run(Wanted::filter, to[x], target.array, to[gradient], target.add); });
  });
  return y;
}

Value multiply(Builder& to, Value input, const Weights& weights, const InnerProduct& how) {
  const int64_t rows = count_of(to.shape(input), 0, how.axis);
  const int64_t depth = to.count(input) / rows;
  const int64_t outputs = to.count(weights.used) / depth;
  const Value x = reshape(to, input, {rows, depth});
  const Value y = to.make({rows, outputs}, to.type(x));
  to.emit(ops::Multiply{rows, outputs, depth, to[x], false, to[weights.used], !how.transposed, to.over(y)});
  to.on_gradient(y, {x, weights.master}, [=, &to](Value gradient) {
    write_gradients(
        to, x, weights,
        [&](ops::Target target) {
          to.emit(ops::Multiply{rows, depth, outputs, to[gradient], false, to[weights.used], how.transposed, target});
        },
        [&](ops::Target target) {
          to.emit(how.transposed ? ops::Multiply{depth, outputs, rows, to[x], true, to[gradient], false, target}
                                 : ops::Multiply{outputs, depth, rows, to[gradient], true, to[x], false, target});
        });
  });
  return y;
}

Value pool(Builder& to, Value x, const Pooling& how, const Shape& shape, const ChannelStep& step) {
  const Shape in = to.shape(x);
  const Window& window = how.window;
  const ops::PoolAxis down = {static_cast<int>(in[2]), static_cast<int>(shape[2]), window.height, window.stride_y,
                              window.pad_y};
  const ops::PoolAxis across = {static_cast<int>(in[3]), static_cast<int>(shape[3]), window.width, window.stride_x,
                                window.pad_x};
  const Factors factors(to, x, step);
  const uint32_t channels = factors.channels;
  const bool learns = to.learns(x) || to.learns(step.gamma) || to.learns(step.beta);
  const Value y = to.make(shape, to.type(x));
  const Value winners = !how.average && to.learns(x) ? to.make(shape, ops::Type::bf16) : kNone;
  const Value chosen = learns && (step.scales() || step.relu) ? to.make_like(y) : kNone;
  to.emit(ops::Pool{to.count(y) / channels, channels, to.type(x), down, across, how.average, to[x].data,
                    static_cast<uint16_t*>(to[winners].data), to[y].data, factors.by(), step.relu, to[chosen].data});
  to.on_gradient(y, {x, step.gamma, step.beta}, [=, &to](Value gradient) {
    factors.sum(gradient, chosen);
    if (!to.learns(x)) return;
    to.emit(ops::PoolGradient{factors.rows, channels, to.type(x), down, across, to[gradient].data,
                              static_cast<uint16_t*>(to[winners].data), to.gradient_of(x), factors.by().scale,
                              to[step.has_own_moments() ? x : kNone].data, factors.pull(), factors.push()});
  });
  return y;
}

Value step_channels(Builder& to, Value x, const ChannelStep& step) {
  const Factors factors(to, x, step);
  const Value y = step.x_is_spare && !step.scales() ? to.alias(x, to.shape(x)) : to.make_like(x);
  to.emit(ops::ApplyChannels{factors.rows, factors.channels, to.type(x), to[x].data, to[step.residual].data,
                             factors.by(), step.relu, to[y].data});

  to.on_gradient(y, {x, step.gamma, step.beta, step.residual}, [=, &to](Value gradient) {
    const bool relu_from_y = step.relu && (step.residual != kNone || !step.scales());
    const Value opened = relu_from_y ? to.make_like(y) : gradient;
    factors.sum(gradient, step.scales() ? x : kNone, relu_from_y ? y : kNone, opened);
    if (!step.scales()) to.hand_gradient(x, opened, !to.learns(step.residual));
    if (step.scales() && to.learns(x)) {
      to.emit(ops::ChannelGradient{factors.rows, factors.channels, to.type(x), to[opened].data, to[x].data,
                                   step.relu && !relu_from_y, factors.by(), factors.pull(), factors.push(),
                                   to.gradient_of(x)});
    }
    to.hand_gradient(step.residual, opened, true);
  });
  return y;
}

}  // namespace ty::network
