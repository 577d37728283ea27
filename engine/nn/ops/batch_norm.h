#pragma once

// Batch norm, and the fused step y = relu(x * scale + shift + residual) that also serves a bias, a scale or a ReLU
// alone. Memory traffic bounds it. Forward it takes one pass for the moments and one to apply them. Backward it takes
// one for the sums and one for the gradient.

#include "engine/core/tensor.h"
#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// Normalises axis 1, by the batch's moments in training mode and by the running ones otherwise. Its parameters, none
/// of which is learned, are the running sums of the means and of the variances, and the sum of their weights.
struct BatchNorm {
  float momentum = 0.999F;
  float epsilon = 1e-5F;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

/// Returns a batch norm's running means (0) or variances (1).
std::vector<float> running_moment(const Net& net, const State& weights, const Layer& norm, int which);

namespace kernels {

/// Each array has a float for each channel, or is null.
struct ChannelAffine {
  float* mean = nullptr;
  float* inverse_deviation = nullptr;
  float* scale = nullptr;
  float* shift = nullptr;
};

/// Turns a mean and a variance into the scale and the shift.
struct Fold {
  ChannelAffine out;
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

struct FoldRunningMoments {
  uint32_t count;
  Fold fold;

  TY_HOST_DEVICE void operator()(uint32_t channel) const {
    const float share = *fold.sums_weight == 0 ? 0 : 1 / *fold.sums_weight;
    fold(channel, fold.mean_sums[channel] * share, fold.variance_sums[channel] * share);
  }
};

/// The sums are taken about the first row, so that a large mean does not swamp the variance.
struct BatchMoments {
  uint32_t rows, channels;
  Type type;
  void* x;
  Fold fold;
  float momentum;
  bool updates_running;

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
    if (!updates_running) return;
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
  ChannelAffine by;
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

/// Returns the gradient before the ReLU. Its mask is recomputed from x, which saves reading y.
template <int V>
TY_HOST_DEVICE Pack<V> through_relu(const Pack<V>& gradient, const Pack<V>& x, const ChannelAffine& by,
                                    uint32_t channel) {
  const Pack<V> scale = load_or<float, V>(by.scale, channel, 1);
  const Pack<V> shift = load_or<float, V>(by.shift, channel, 0);
  return each_lane<V>([&](int lane) { return x[lane] * scale[lane] + shift[lane] > 0 ? gradient[lane] : 0; });
}

/// The sums over rows that the gradients of a bias, a scale and a batch norm need.
struct ChannelSums {
  uint32_t rows, channels;
  Type type;
  const void* gradient;
  const void* x = nullptr;
  /// If y is given, the ReLU's mask is read from it, and the gradient before the ReLU is stored in `masked`.
  const void* y = nullptr;
  void* masked = nullptr;
  bool relu_from_x = false;
  ChannelAffine by;
  float* gamma_gradient = nullptr;
  float* beta_gradient = nullptr;
  /// With the batch's own moments, x's gradient has the further term `x_factor` * x + `x_offset`.
  float* x_factor = nullptr;
  float* x_offset = nullptr;
  /// How many rows of x have no gradient, because a max pooling chose others.
  uint32_t other_rows = 0;

  template <class T, int V>
  TY_HOST_DEVICE Sums<Pack<V>> terms(uint32_t row, uint32_t channel) const {
    const uint32_t place = row * channels + channel;
    Pack<V> dy = load<T, V>(gradient, place);
    const Pack<V> in = load_or<T, V>(x, place, 0);
    if (y != nullptr) {
      const Pack<V> out = load<T, V>(y, place);
      dy = each_lane<V>([&](int lane) { return out[lane] > 0 ? dy[lane] : 0; });
      store<T, V>(masked, place, dy);
    } else if (relu_from_x) {
      dy = through_relu(dy, in, by, channel);
    }
    const Pack<V> mean = load_or<float, V>(by.mean, channel, 0);
    return {dy, each_lane<V>([&](int lane) { return dy[lane] * (in[lane] - mean[lane]); })};
  }
  TY_HOST_DEVICE void finish(uint32_t channel, Sums<double> sums) const {
    const double inverse = by.inverse_deviation == nullptr ? 1 : by.inverse_deviation[channel];
    if (beta_gradient != nullptr) beta_gradient[channel] += static_cast<float>(sums.first);
    if (gamma_gradient != nullptr) gamma_gradient[channel] += static_cast<float>(sums.second * inverse);
    if (x_factor == nullptr) return;
    const double share = -static_cast<double>(by.scale[channel]) / (rows + other_rows);
    x_factor[channel] = static_cast<float>(share * inverse * inverse * sums.second);
    x_offset[channel] = static_cast<float>(share * sums.first) - x_factor[channel] * by.mean[channel];
  }
};

/// Returns the kernel that adds the column sums of `gradient` to a bias's gradient.
inline ChannelSums bias_sums(uint32_t rows, uint32_t channels, const Array& gradient, float* bias_gradient) {
  return {.rows = rows,
          .channels = channels,
          .type = gradient.type,
          .gradient = gradient.data,
          .beta_gradient = bias_gradient};
}

struct ChannelGradient {
  uint32_t rows, channels;
  Type type;
  const void* gradient;
  const void* x;
  bool relu_from_x;
  ChannelAffine by;
  const float* x_factor;
  const float* x_offset;
  Destination to;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const uint32_t place = row * channels + channel;
    Pack<V> dy = load<T, V>(gradient, place);
    const Pack<V> in = load<T, V>(x, place);
    if (relu_from_x) dy = through_relu(dy, in, by, channel);
    const Pack<V> scale = load<float, V>(by.scale, channel);
    const Pack<V> factor = load_or<float, V>(x_factor, channel, 0);
    const Pack<V> offset = load_or<float, V>(x_offset, channel, 0);
    store<T, V>(to.array.data, place,
                each_lane<V>([&](int lane) { return dy[lane] * scale[lane] + in[lane] * factor[lane] + offset[lane]; }),
                to.add);
  }
};

}  // namespace kernels
}  // namespace ty::nn
