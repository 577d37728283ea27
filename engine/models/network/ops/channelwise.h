#pragma once

// Bias, batch norm, scale, a residual and ReLU as one step: y = relu(x * scale + shift + residual). Memory bounds it.
// Forward it takes a pass for the moments and one to apply them; backward, one for the sums and one for the gradient.

#include "engine/models/network/ops/array.h"

namespace ty::network::ops {

/// A float for each channel. Any may be null.
struct Channels {
  float* mean = nullptr;
  float* inverse_deviation = nullptr;
  float* scale = nullptr;
  float* shift = nullptr;
};

/// Turns a mean and a variance into the scale and the shift.
struct Fold {
  Channels out;
  const float* gamma;
  const float* beta;
  float epsilon;
  float* mean_sums;
  float* variance_sums;
  float* sums_weight;

  TY_HOST_DEVICE void operator()(uint32_t channel, float mean, float variance) const {
    const float inverse = 1 / sqrtf(variance + epsilon);
    const float scale = inverse * (gamma == nullptr ? 1 : gamma[channel]);
    out.mean[channel] = mean;
    out.inverse_deviation[channel] = inverse;
    out.scale[channel] = scale;
    out.shift[channel] = (beta == nullptr ? 0 : beta[channel]) - mean * scale;
  }
};

struct FoldStored {
  uint32_t count;
  Fold fold;

  TY_HOST_DEVICE void operator()(uint32_t channel) const {
    const float share = *fold.sums_weight == 0 ? 0 : 1 / *fold.sums_weight;
    fold(channel, fold.mean_sums[channel] * share, fold.variance_sums[channel] * share);
  }
};

/// Sums about the first row, so that a large mean does not swamp the variance.
struct Moments {
  uint32_t rows, channels;
  Type type;
  void* x;
  Fold fold;
  float momentum;
  bool remember;

  template <class T, int V>
  TY_HOST_DEVICE Sums<Pack<V>> terms(uint32_t row, uint32_t channel) const {
    const Pack<V> origin = load<T, V>(x, channel);
    const Pack<V> in = load<T, V>(x, row * channels + channel);
    const Pack<V> off = each_lane<V>([&](int lane) { return in[lane] - origin[lane]; });
    return {off, each_lane<V>([&](int lane) { return off[lane] * off[lane]; })};
  }
  TY_HOST_DEVICE void finish(uint32_t channel, Sums<double> sums) const {
    const double off = sums.first / rows;
    const double spread = sums.second / rows - off * off;
    const auto mean = static_cast<float>(Array{x, type}[channel] + off);
    const auto variance = static_cast<float>(spread < 0 ? 0 : spread);
    fold(channel, mean, variance);
    if (!remember) return;
    const float unbiased = rows > 1 ? variance * static_cast<float>(rows) / static_cast<float>(rows - 1) : variance;
    fold.mean_sums[channel] = fold.mean_sums[channel] * momentum + mean;
    fold.variance_sums[channel] = fold.variance_sums[channel] * momentum + unbiased;
    if (channel == 0) *fold.sums_weight = *fold.sums_weight * momentum + 1;
  }
};

struct ApplyChannels {
  uint32_t rows, channels;
  Type type;
  const void* x;
  const void* residual;
  Channels by;
  bool relu;
  void* y;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const uint32_t place = row * channels + channel;
    const Pack<V> in = load<T, V>(x, place);
    const Pack<V> other = load_or<T, V>(residual, place, 0);
    const Pack<V> scale = load_or<float, V>(by.scale, channel, 1);
    const Pack<V> shift = load_or<float, V>(by.shift, channel, 0);
    const float floor = relu ? 0 : -INFINITY;
    store<T, V>(y, place, each_lane<V>([&](int lane) {
                  const float out = in[lane] * scale[lane] + shift[lane] + other[lane];
                  return out < floor ? 0 : out;
                }));
  }
};

/// The gradient before the ReLU. Whether that was open is worked out again from x, which saves reading y.
template <int V>
TY_HOST_DEVICE Pack<V> through_relu(const Pack<V>& gradient, const Pack<V>& x, const Channels& by, uint32_t channel) {
  const Pack<V> scale = load_or<float, V>(by.scale, channel, 1);
  const Pack<V> shift = load_or<float, V>(by.shift, channel, 0);
  return each_lane<V>([&](int lane) { return x[lane] * scale[lane] + shift[lane] > 0 ? gradient[lane] : 0; });
}

struct ChannelSums {
  uint32_t rows, channels;
  Type type;
  const void* gradient;
  const void* x = nullptr;
  /// With y, it tells where the ReLU was open, and the gradient before that is stored in `opened`.
  const void* y = nullptr;
  void* opened = nullptr;
  bool relu_from_x = false;
  Channels by;
  float* gamma_gradient = nullptr;
  float* beta_gradient = nullptr;
  /// For the batch's own moments: x's gradient has a part `pull` * x + `push`.
  float* pull = nullptr;
  float* push = nullptr;
  /// The rows of x that have no gradient, because they lost a maximum.
  uint32_t other_rows = 0;

  template <class T, int V>
  TY_HOST_DEVICE Sums<Pack<V>> terms(uint32_t row, uint32_t channel) const {
    const uint32_t place = row * channels + channel;
    Pack<V> change = load<T, V>(gradient, place);
    const Pack<V> in = load_or<T, V>(x, place, 0);
    if (y != nullptr) {
      const Pack<V> out = load<T, V>(y, place);
      change = each_lane<V>([&](int lane) { return out[lane] > 0 ? change[lane] : 0; });
      store<T, V>(opened, place, change);
    } else if (relu_from_x) {
      change = through_relu(change, in, by, channel);
    }
    const Pack<V> mean = load_or<float, V>(by.mean, channel, 0);
    return {change, each_lane<V>([&](int lane) { return change[lane] * (in[lane] - mean[lane]); })};
  }
  TY_HOST_DEVICE void finish(uint32_t channel, Sums<double> sums) const {
    const double inverse = by.inverse_deviation == nullptr ? 1 : by.inverse_deviation[channel];
    if (beta_gradient != nullptr) beta_gradient[channel] += static_cast<float>(sums.first);
    if (gamma_gradient != nullptr) gamma_gradient[channel] += static_cast<float>(sums.second * inverse);
    if (pull == nullptr) return;
    const double share = -static_cast<double>(by.scale[channel]) / (rows + other_rows);
    pull[channel] = static_cast<float>(share * inverse * inverse * sums.second);
    push[channel] = static_cast<float>(share * sums.first) - pull[channel] * by.mean[channel];
  }
};

struct ChannelGradient {
  uint32_t rows, channels;
  Type type;
  const void* gradient;
  const void* x;
  bool relu_from_x;
  Channels by;
  const float* pull;
  const float* push;
  Target to;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const uint32_t place = row * channels + channel;
    Pack<V> change = load<T, V>(gradient, place);
    const Pack<V> in = load<T, V>(x, place);
    if (relu_from_x) change = through_relu(change, in, by, channel);
    const Pack<V> scale = load<float, V>(by.scale, channel);
    const Pack<V> slope = load_or<float, V>(pull, channel, 0);
    const Pack<V> offset = load_or<float, V>(push, channel, 0);
    store<T, V>(to.array.data, place, each_lane<V>([&](int lane) {
                  return change[lane] * scale[lane] + in[lane] * slope[lane] + offset[lane];
                }),
                to.add);
  }
};

}  // namespace ty::network::ops
