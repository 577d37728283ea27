#pragma once

#include "engine/device/product.h"
#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// A dense layer, which replaces the axes from `axis` on by one of `outputs`.
struct Linear {
  int64_t outputs = 1;
  int axis = 1;
  /// Whether the weights are inputs x outputs, and not outputs x inputs.
  bool transposed = false;
  bool bias = true;
  /// `fused` joins the bias with the residual and the ReLU that follow. `in_product` suits the many rows of a
  /// transformer: the products themselves add the bias, and sum the weights' gradient in fp32. `exact` is all in fp32.
  enum class Form : uint8_t { fused, in_product, exact };
  Form form = Form::fused;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// `to` (rows x columns) = a (rows x depth) times b (depth x columns), all row-major. Each engine has its own
/// algorithms.
struct MatMul {
  int64_t rows, columns, depth;
  Array a;
  bool a_transposed;
  Array b;
  bool b_transposed;
  Destination to;
  /// It has the result's type, or is absent.
  Array bias;

  /// `Number` must suit the factors' type, and `Result` that of the result.
  template <class Number, class Result = Number>
  ProductOf<Number, Result> product() const {
    return {.a = static_cast<const Number*>(a.data),
            .b = static_cast<const Number*>(b.data),
            .to = static_cast<Result*>(to.array.data),
            .rows = rows,
            .columns = columns,
            .depth = depth,
            .a_transposed = a_transposed,
            .b_transposed = b_transposed,
            .exact = true,
            .add = to.add,
            .bias = static_cast<const Result*>(bias.data)};
  }
};

/// A Linear whose outputs a Scale then multiplies. A row of the weights is an output.
struct ScaledLinear {
  const float* weights;
  const float* bias;
  const float* scale;
};

/// Multiplies the weights and the bias by the scale, and rounds them to `type`.
struct ScaleWeights {
  uint32_t rows, channels;
  Type type;
  ScaledLinear of;
  void* weights;
  Array bias;

  template <class T, int V, class Team>
  TY_HOST_DEVICE void on_row(uint32_t row, Team team) const {
    const float scale = of.scale[row];
    for (uint32_t at = team.member * V; at < channels; at += Team::kSize * V) {
      const Pack<V> in = load<float, V>(of.weights, row * channels + at);
      store<T, V>(weights, row * channels + at, each_lane<V>([&](int lane) { return in[lane] * scale; }));
    }
    if (team.member == 0) bias.set(row, of.bias[row] * scale);
  }
};

/// Turns the gradients of what ScaleWeights gave into those of its three inputs. `to_weights` is in fp32 or in `type`.
struct ScaleWeightsGradient {
  uint32_t rows, channels;
  Type type;
  ScaledLinear of;
  const float* weights_gradient;
  const float* bias_gradient;
  Destination to_weights;
  float* to_bias;
  float* to_scale;

  template <class T, int V, class Team>
  TY_HOST_DEVICE void on_row(uint32_t row, Team team) const {
    const float scale = of.scale[row];
    Pack<V> along = filled<V>(0);
    for (uint32_t at = team.member * V; at < channels; at += Team::kSize * V) {
      const uint32_t place = row * channels + at;
      const Pack<V> in = load<float, V>(of.weights, place);
      const Pack<V> gradient = load<float, V>(weights_gradient, place);
      along = each_lane<V>([&](int lane) { return along[lane] + in[lane] * gradient[lane]; });
      const Pack<V> scaled = each_lane<V>([&](int lane) { return gradient[lane] * scale; });
      to_weights.array.type == Type::f32 ? store<float, V>(to_weights.array.data, place, scaled, to_weights.add)
                                         : store<T, V>(to_weights.array.data, place, scaled, to_weights.add);
    }
    const float total = team.sum(sum_of(along));
    if (team.member != 0) return;
    to_bias[row] += bias_gradient[row] * scale;
    to_scale[row] += total + bias_gradient[row] * of.bias[row];
  }
};

}  // namespace kernels
}  // namespace ty::nn
