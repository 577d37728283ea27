#pragma once

#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// Local response normalisation of pictures, over neighbouring channels or over a square within each channel.
struct Lrn {
  int size = 5;
  float alpha = 1;
  float beta = 0.75F;
  float k = 1;
  bool within_channel = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// The forward pass stores each element's divisor, before the power, for the backward pass, which has a `gradient`.
struct Lrn {
  uint32_t count;
  int height, width, channels;
  int radius_across, radius_within;
  float k, share, beta;
  Array x;
  float* divisors;
  Array gradient;
  Destination to;

  template <class Term>
  TY_HOST_DEVICE float window_sum(uint32_t at, Term term) const {
    const int channel = static_cast<int>(at % channels);
    const int column = static_cast<int>(at / channels % width);
    const int row = static_cast<int>(at / channels / width % height);
    float sum = 0;
    for (int dy = -radius_within; dy <= radius_within; ++dy) {
      for (int dx = -radius_within; dx <= radius_within; ++dx) {
        if (row + dy < 0 || row + dy >= height || column + dx < 0 || column + dx >= width) continue;
        for (int dc = -radius_across; dc <= radius_across; ++dc) {
          if (channel + dc >= 0 && channel + dc < channels) sum += term(at + (dy * width + dx) * channels + dc);
        }
      }
    }
    return sum;
  }
  TY_HOST_DEVICE void operator()(uint32_t at) const {
    if (!gradient) {
      divisors[at] = k + share * window_sum(at, [&](uint32_t other) { return x[other] * x[other]; });
      return to.put(at, x[at] * powf(divisors[at], -beta));
    }
    const float neighbours =
        window_sum(at, [&](uint32_t other) { return gradient[other] * x[other] * powf(divisors[other], -beta - 1); });
    to.put(at, gradient[at] * powf(divisors[at], -beta) - 2 * share * beta * x[at] * neighbours);
  }
};

}  // namespace kernels
}  // namespace ty::nn
