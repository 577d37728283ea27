#pragma once

#include "engine/nn/ops/batch_norm.h"
#include "engine/nn/ops/dropout.h"

namespace ty::nn {

/// Normalises each row of a matrix, then scales and shifts it. A second input is a residual: the first is dropped out
/// and added to it before the norm, and that sum is a second output.
struct LayerNorm {
  float epsilon = 1e-5F;
  float dropout = 0;
  /// A Linear that follows computes the norm again for its gradient, which trades a little time for memory.
  bool recomputed = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

struct LayerNorm {
  uint32_t rows, channels;
  Type type;
  const void* x;
  /// Without a residual, `sum` is x itself.
  const void* residual;
  void* sum;
  FusedDropout dropout;
  const float* gamma;
  const float* beta;
  float epsilon;
  /// Receives each row's mean and inverse deviation.
  float* moments;
  void* y;

  template <class T, int V, class Team>
  TY_HOST_DEVICE void on_row(uint32_t row, Team team) const {
    const DropoutMask mask = dropout.mask();
    const uint32_t first = row * channels;
    const uint32_t element = first + dropout.first_token() * channels;
    Pack<V> total = filled<V>(0);
    Pack<V> squares = filled<V>(0);
    for (uint32_t at = team.member * V; at < channels; at += Team::kSize * V) {
      Pack<V> in = load<T, V>(x, first + at);
      if (residual != nullptr) {
        const Pack<V> other = load<T, V>(residual, first + at);
        in = each_lane<V>([&](int lane) { return in[lane] * mask(element + at + lane) + other[lane]; });
        store<T, V>(sum, first + at, in);
      }
      total = each_lane<V>([&](int lane) { return total[lane] + in[lane]; });
      squares = each_lane<V>([&](int lane) { return squares[lane] + in[lane] * in[lane]; });
    }
    const float mean = team.sum(sum_of(total)) / static_cast<float>(channels);
    const float variance = team.sum(sum_of(squares)) / static_cast<float>(channels) - mean * mean;
    const float inverse = 1 / sqrtf((variance < 0 ? 0 : variance) + epsilon);
    if (team.member == 0) store<float, 2>(moments, 2 * row, {mean, inverse});
    for (uint32_t at = team.member * V; at < channels; at += Team::kSize * V) {
      const Pack<V> in = load<T, V>(sum, first + at);
      const Pack<V> scale = load<float, V>(gamma, at);
      const Pack<V> shift = load<float, V>(beta, at);
      store<T, V>(y, first + at,
                  each_lane<V>([&](int lane) { return (in[lane] - mean) * inverse * scale[lane] + shift[lane]; }));
    }
  }
};

/// What the norm's two gradient kernels read: the gradient of its output, and what it normalised.
struct NormalizedRows {
  const void* gradient;
  const void* sum;
  const float* moments;

  template <class T, int V>
  TY_HOST_DEVICE Pack<V> normalized(uint32_t row, uint32_t place) const {
    const Pack<V> in = load<T, V>(sum, place);
    const Pack<2> moment = load<float, 2>(moments, 2 * row);
    return each_lane<V>([&](int lane) { return (in[lane] - moment[0]) * moment[1]; });
  }
};

struct LayerNormSums {
  uint32_t rows, channels;
  Type type;
  NormalizedRows from;
  float* gamma_gradient;
  float* beta_gradient;

  template <class T, int V>
  TY_HOST_DEVICE Sums<Pack<V>> terms(uint32_t row, uint32_t channel) const {
    const Pack<V> dy = load<T, V>(from.gradient, row * channels + channel);
    const Pack<V> unit = from.normalized<T, V>(row, row * channels + channel);
    return {dy, each_lane<V>([&](int lane) { return dy[lane] * unit[lane]; })};
  }
  TY_HOST_DEVICE void finish(uint32_t channel, Sums<double> sums) const {
    if (beta_gradient != nullptr) beta_gradient[channel] += static_cast<float>(sums.first);
    if (gamma_gradient != nullptr) gamma_gradient[channel] += static_cast<float>(sums.second);
  }
};

/// on_row() gives the gradients of the inputs. An engine also does the work of parameter_sums() and column_sums(), in
/// the same pass if it can. `sum_gradient`, and any destination, may be absent.
struct LayerNormGradient {
  uint32_t rows, channels;
  Type type;
  NormalizedRows from;
  const void* sum_gradient;
  const float* gamma;
  FusedDropout dropout;
  Destination to_x;
  Destination to_residual;
  float* gamma_gradient;
  float* beta_gradient;
  /// It needs a `to_x` that is not added to.
  float* x_column_sums;

  bool has_parameter_gradients() const { return gamma_gradient != nullptr || beta_gradient != nullptr; }
  LayerNormSums parameter_sums() const { return {rows, channels, type, from, gamma_gradient, beta_gradient}; }
  ChannelSums column_sums() const { return bias_sums(rows, channels, to_x.array, x_column_sums); }

  template <class T, int V>
  TY_HOST_DEVICE Pack<V> scaled_gradient(uint32_t first, uint32_t at) const {
    const Pack<V> dy = load<T, V>(from.gradient, first + at);
    const Pack<V> scale = load<float, V>(gamma, at);
    return each_lane<V>([&](int lane) { return dy[lane] * scale[lane]; });
  }

  template <class T, int V, class Team>
  TY_HOST_DEVICE void on_row(uint32_t row, Team team) const {
    const DropoutMask mask = dropout.mask();
    const uint32_t first = row * channels;
    const uint32_t element = first + dropout.first_token() * channels;
    Pack<V> total = filled<V>(0);
    Pack<V> along = filled<V>(0);
    for (uint32_t at = team.member * V; at < channels; at += Team::kSize * V) {
      const Pack<V> dy = scaled_gradient<T, V>(first, at);
      const Pack<V> unit = from.normalized<T, V>(row, first + at);
      total = each_lane<V>([&](int lane) { return total[lane] + dy[lane]; });
      along = each_lane<V>([&](int lane) { return along[lane] + dy[lane] * unit[lane]; });
    }
    const float mean = team.sum(sum_of(total)) / static_cast<float>(channels);
    const float slope = team.sum(sum_of(along)) / static_cast<float>(channels);
    const float inverse = from.moments[2 * row + 1];
    for (uint32_t at = team.member * V; at < channels; at += Team::kSize * V) {
      const Pack<V> dy = scaled_gradient<T, V>(first, at);
      const Pack<V> unit = from.normalized<T, V>(row, first + at);
      const Pack<V> direct = load_or<T, V>(sum_gradient, first + at, 0);
      const Pack<V> of_sum =
          each_lane<V>([&](int lane) { return inverse * (dy[lane] - mean - unit[lane] * slope) + direct[lane]; });
      if (to_residual.array) store<T, V>(to_residual.array.data, first + at, of_sum, to_residual.add);
      if (!to_x.array) continue;
      store<T, V>(to_x.array.data, first + at,
                  each_lane<V>([&](int lane) { return of_sum[lane] * mask(element + at + lane); }), to_x.add);
    }
  }
};

}  // namespace kernels
}  // namespace ty::nn
