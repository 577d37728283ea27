#pragma once

#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

struct Activation {
  /// GELU is the exact one, x times the normal distribution function, as in BERT and ViT.
  enum class Kind : uint8_t { relu, elu, sigmoid, tanh, gelu };

  Kind kind = Kind::relu;
  float alpha = 0;  ///< A leaky ReLU's slope below zero, or ELU's factor.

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
    } else if (function.kind == Kind::gelu) {
      const float cdf = erfcf(-in * static_cast<float>(M_SQRT1_2)) / 2;
      const float density = expf(-in * in / 2) * static_cast<float>(M_SQRT1_2 * M_2_SQRTPI / 2);
      out = in * cdf;
      derivative = cdf + in * density;
    } else if (in <= 0) {
      out = function.alpha * (function.kind == Kind::relu ? in : expm1f(in));
      derivative = function.kind == Kind::relu ? function.alpha : out + function.alpha;
    }
    to.put(at, gradient ? gradient[at] * derivative : out);
  }
};

}  // namespace kernels
}  // namespace ty::nn
