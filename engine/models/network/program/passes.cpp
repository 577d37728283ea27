// The primitives that take a step's time: products, pooling, and the fused pass over channels.

#include "engine/models/network/program/primitives.h"

namespace ty::network {
namespace {

using Wanted = ops::Convolve::Wanted;

void write_weight_gradient(Builder& to, const Weights& weights, const std::function<void(ops::Target)>& write) {
  if (!to.learns(weights.master)) return;
  if (weights.gradient != kNone) return write(to.over(weights.gradient));
  if (to.type(weights.used) == ops::Type::f32) return write(to.gradient_of(weights.master));
  const Value part = to.make_like(weights.used);
  write(to.over(part));
  to.hand_gradient(weights.master, part, false);
}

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
    write_weight_gradient(
        to, weights, [&](ops::Target target) { run(Wanted::filter, to[x], target.array, to[gradient], target.add); });
    if (!to.learns(x)) return;
    const ops::Target target = to.gradient_of(x);
    run(Wanted::x, target.array, to[weights.used], to[gradient], target.add);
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
    write_weight_gradient(to, weights, [&](ops::Target target) {
      to.emit(how.transposed ? ops::Multiply{depth, outputs, rows, to[x], true, to[gradient], false, target}
                             : ops::Multiply{outputs, depth, rows, to[gradient], true, to[x], false, target});
    });
    if (to.learns(x))
      to.emit(ops::Multiply{rows, depth, outputs, to[gradient], false, to[weights.used], how.transposed,
                            to.gradient_of(x)});
  });
  return y;
}

Value pool(Builder& to, Value x, const Pooling& how, const Shape& shape) {
  const Shape in = to.shape(x);
  const Window& window = how.window;
  const ops::PoolAxis down = {static_cast<int>(in[2]), static_cast<int>(shape[2]), window.height, window.stride_y,
                              window.pad_y};
  const ops::PoolAxis across = {static_cast<int>(in[3]), static_cast<int>(shape[3]), window.width, window.stride_x,
                                window.pad_x};
  const auto channels = static_cast<uint32_t>(in[1]);
  const Value y = to.make(shape, to.type(x));
  const Value winners = !how.average && to.learns(x) ? to.make(shape, ops::Type::bf16) : kNone;
  to.emit(ops::Pool{to.count(y) / channels, channels, to.type(x), down, across, how.average, to[x].data,
                    static_cast<uint16_t*>(to[winners].data), to[y].data});
  to.on_gradient(y, {x}, [=, &to](Value gradient) {
    to.emit(ops::PoolGradient{to.count(x) / channels, channels, to.type(x), down, across, to[gradient].data,
                              static_cast<uint16_t*>(to[winners].data), to.gradient_of(x)});
  });
  return y;
}

Value step_channels(Builder& to, Value x, const ChannelStep& step) {
  const auto channels = static_cast<uint32_t>(to.shape(x)[1]);
  const uint32_t rows = to.count(x) / channels;
  const ops::Type type = to.type(x);
  const bool own_moments = step.norm && !step.norm->use_stored;
  const bool scaled = step.norm || step.gamma != kNone;
  const Value folded = step.norm ? to.make({4, channels}, ops::Type::f32) : kNone;
  const auto by = [=, &to]() -> ops::Channels {
    if (!step.norm) return {.scale = to.floats(step.gamma), .shift = to.floats(step.beta)};
    return {to.floats(folded), to.floats(folded, channels), to.floats(folded, 2 * channels),
            to.floats(folded, 3 * channels)};
  };
  if (step.norm) {
    const ops::Fold fold = {by(),
                            to.floats(step.gamma),
                            to.floats(step.beta),
                            step.norm->epsilon,
                            to.floats(step.statistics[0]),
                            to.floats(step.statistics[1]),
                            to.floats(step.statistics[2])};
    to.emit(own_moments
                ? ops::Op(ops::Moments{rows, channels, type, to[x].data, fold, step.norm->momentum, step.remember})
                : ops::FoldStored{channels, fold});
  }
  const Value y = step.x_is_spare && !scaled ? to.alias(x, to.shape(x)) : to.make_like(x);
  to.emit(ops::ApplyChannels{rows, channels, type, to[x].data, to[step.residual].data, by(), step.relu, to[y].data});

  to.on_gradient(y, {x, step.gamma, step.beta, step.residual}, [=, &to](Value gradient) {
    const bool relu_from_y = step.relu && (step.residual != kNone || !scaled);
    const bool relu_from_x = step.relu && !relu_from_y;
    const Value opened = relu_from_y ? to.make_like(y) : gradient;
    const Value pulls = own_moments ? to.make({2, channels}, ops::Type::f32) : kNone;
    const auto sum_of = [&](Value value) { return to.learns(value) ? to.gradient_of(value).array.floats() : nullptr; };
    if (relu_from_y || own_moments || to.learns(step.gamma) || to.learns(step.beta)) {
      to.emit(ops::ChannelSums{rows, channels, type, to[gradient].data, to[scaled ? x : kNone].data,
                               to[relu_from_y ? y : kNone].data, to[opened].data, relu_from_x, by(), sum_of(step.gamma),
                               sum_of(step.beta), to.floats(pulls), to.floats(pulls, channels)});
    }
    if (!scaled) to.hand_gradient(x, opened, !to.learns(step.residual));
    if (scaled && to.learns(x)) {
      to.emit(ops::ChannelGradient{rows, channels, type, to[opened].data, to[x].data, relu_from_x, by(),
                                   to.floats(pulls), to.floats(pulls, channels), to.gradient_of(x)});
    }
    to.hand_gradient(step.residual, opened, true);
  });
  return y;
}

}  // namespace ty::network
