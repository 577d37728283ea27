#pragma once

#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// Gives one vector in fp32 for each packed sequence (see attention.h), which is zero for an empty one. Its inputs are
/// the tokens' rows and the starts.
struct SequencePooling {
  /// Whether it takes the first token's row, and not the mean of all.
  bool first_token = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// A row is a sequence.
struct PoolSequences {
  uint32_t rows, channels;
  Type type;
  bool first_token;
  const void* x;
  const int32_t* starts;
  float* y;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const uint32_t first = starts[row];
    const uint32_t length = starts[row + 1] - first;
    const uint32_t count = first_token && length > 0 ? 1 : length;
    Pack<V> sum = filled<V>(0);
    for (uint32_t token = first; token < first + count; ++token) {
      const Pack<V> in = load<T, V>(x, token * channels + channel);
      sum = each_lane<V>([&](int lane) { return sum[lane] + in[lane]; });
    }
    const float share = count == 0 ? 0 : 1 / static_cast<float>(count);
    store<float, V>(y, row * channels + channel, each_lane<V>([&](int lane) { return sum[lane] * share; }));
  }
};

/// A row is a token.
struct PoolSequencesGradient {
  uint32_t rows, channels;
  Type type;
  bool first_token;
  uint32_t sequences;
  const int32_t* starts;
  const float* gradient;
  Destination to;

  template <class T, int V, class Team>
  TY_HOST_DEVICE void on_row(uint32_t row, Team team) const {
    const auto token = static_cast<int32_t>(row);
    // This finds the last start that is not after the token. For the padding, that is the end.
    uint32_t own = 0;
    for (uint32_t after = sequences + 1; after - own > 1;) {
      const uint32_t middle = (own + after) / 2;
      (starts[middle] <= token ? own : after) = middle;
    }
    const bool pooled = own < sequences && (!first_token || starts[own] == token);
    const float share = !pooled || first_token ? 1 : 1 / static_cast<float>(starts[own + 1] - starts[own]);
    for (uint32_t at = team.member * V; at < channels; at += Team::kSize * V) {
      const Pack<V> dy = load_or<float, V>(pooled ? gradient : nullptr, own * channels + at, 0);
      store<T, V>(to.array.data, row * channels + at, each_lane<V>([&](int lane) { return dy[lane] * share; }), to.add);
    }
  }
};

}  // namespace kernels
}  // namespace ty::nn
