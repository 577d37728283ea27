#pragma once

#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

struct Activation {
  /// GELU is the exact one, x times the normal distribution function, as in BERT and ViT.
  enum class Kind : uint8_t { relu, elu, sigmoid, tanh, gelu };

  Kind kind = Kind::relu;
  float alpha = 0;  ///< A leaky ReLU's slope below zero, or ELU's factor.
  /// A Linear that follows computes it again for its gradient, which trades a little time for memory.
  bool recomputed = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// Computes the function of x or, if `gradient` is given, its derivative times that.
struct Activate {
  uint32_t count;
  Activation function;
  Array x;
  Array gradient;
  Destination to;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    using Kind = Activation::Kind;
    const float in = x[at];
    float out = in;
    float derivative = 1;
    if (function.kind == Kind::sigmoid) {
      out = 1 / (1 + expf(-in));
      derivative = out * (1 - out);
    } else if (function.kind == Kind::tanh) {
      out = tanhf(in);
      derivative = 1 - out * out;
    } else if (in <= 0) {
      out = function.alpha * (function.kind == Kind::relu ? in : expm1f(in));
      derivative = function.kind == Kind::relu ? function.alpha : out + function.alpha;
    }
    to.put(at, gradient ? gradient[at] * derivative : out);
  }
};

/// GELU has a kernel of its own, since a transformer's widest arrays pass through it. `gradient` is as in Activate.
struct Gelu {
  uint32_t rows, channels;
  Type type;
  const void* x;
  const void* gradient;
  Destination to;

  /// The normal distribution function is formula 7.1.26 of Abramowitz and Stegun, which is right to 1e-7.
  TY_HOST_DEVICE static float cdf(float in, float bell) {
#ifdef __CUDA_ARCH__
    const float t = __fdividef(1, 1 + 0.231641888F * fabsf(in));
#else
    const float t = 1 / (1 + 0.231641888F * fabsf(in));
#endif
    const float tail =
        bell * t * (0.127414796F + t * (-0.142248368F + t * (0.710706871F + t * (-0.726576014F + t * 0.530702715F))));
    return in < 0 ? tail : 1 - tail;
  }

  template <class T, int V>
  TY_HOST_DEVICE Pack<V> result(uint32_t place) const {
    constexpr auto kPeak = static_cast<float>(M_SQRT1_2 * M_2_SQRTPI / 2);
    const Pack<V> in = load<T, V>(x, place);
    const Pack<V> dy = load_or<T, V>(gradient, place, 0);
    const Pack<V> bell = each_lane<V>([&](int lane) { return exp_of_negative(-0.5F * in[lane] * in[lane]); });
    const Pack<V> below = each_lane<V>([&](int lane) { return cdf(in[lane], bell[lane]); });
    if (gradient == nullptr) return each_lane<V>([&](int lane) { return in[lane] * below[lane]; });
    return each_lane<V>([&](int lane) { return dy[lane] * (below[lane] + in[lane] * bell[lane] * kPeak); });
  }

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const uint32_t place = row * channels + channel;
    store<T, V>(to.array.data, place, result<T, V>(place), to.add);
  }
};

/// Does what a Gelu with a gradient does, and sums the result over the rows for the bias of the Linear before it.
/// Its result is added to nothing.
struct GeluGradientSums {
  uint32_t rows, channels;
  Type type;
  Gelu gelu;
  float* bias_gradient;

  template <class T, int V>
  TY_HOST_DEVICE Sums<Pack<V>> terms(uint32_t row, uint32_t channel) const {
    const uint32_t place = row * channels + channel;
    const Pack<V> dx = gelu.result<T, V>(place);
    store<T, V>(gelu.to.array.data, place, dx);
    return {dx, filled<V>(0)};
  }
  TY_HOST_DEVICE void finish(uint32_t channel, Sums<double> sums) const {
    bias_gradient[channel] += static_cast<float>(sums.first);
  }
};

}  // namespace kernels
}  // namespace ty::nn
