#pragma once

#include "engine/nn/ops/dropout.h"

namespace ty::nn {

/// A ReLU and then a dropout over a matrix, in one pass. Where nothing else reads its input it overwrites that, so the
/// layer before it must not need its own output for its gradient, as a fused ReLU does.
struct ReluDropout {
  float ratio = 0;

  void infer(LayerDraft& layer) const;
  void lower(Lowering& layer) const;
};

namespace kernels {

/// With a `gradient` it runs backward, and x is then the forward pass's output, whose zeros are the mask.
struct ReluDropout {
  uint32_t rows, channels;
  Type type;
  FusedDropout dropout;
  const void* x;
  const void* gradient;
  Destination to;

  template <class T, int V, class Team>
  TY_HOST_DEVICE void on_row(uint32_t row, Team team) const {
    const DropoutMask mask = gradient == nullptr ? dropout.mask() : DropoutMask{.kept = 1 / (1 - dropout.ratio)};
    for (uint32_t at = team.member * V; at < channels; at += Team::kSize * V) {
      const uint32_t place = row * channels + at;
      const Pack<V> in = load<T, V>(x, place);
      const Pack<V> passed = gradient == nullptr ? in : load<T, V>(gradient, place);
      store<T, V>(to.array.data, place,
                  each_lane<V>([&](int lane) { return in[lane] <= 0 ? 0 : passed[lane] * mask(place + lane); }),
                  to.add);
    }
  }
};

}  // namespace kernels
}  // namespace ty::nn
