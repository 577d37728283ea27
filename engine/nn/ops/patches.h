#pragma once

// The two ops that turn pictures into a vision transformer's packed sequences (see attention.h).

#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// Cuts square pictures into patches, and gives a row for each, in the order of a convolution's filter. It passes no
/// gradient back.
struct Patches {
  int64_t size = 16;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

/// Puts a learned class token before each picture's rows, and adds a learned position to each. Its second output is
/// the starts.
struct PatchTokens {
  int64_t patches = 1;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// An element is one line of one channel of a patch. The pictures have their channels last.
struct CutPatches {
  uint32_t count;
  uint32_t size, across, channels;
  Array pictures;
  Array to;

  TY_HOST_DEVICE void operator()(uint32_t line) const {
    const uint32_t patch = line / size / channels;
    const uint32_t y = patch / across * size + line % size;
    const uint32_t first = (y * across + patch % across) * size * channels + line / size % channels;
    for (uint32_t x = 0; x < size; ++x) to.set(line * size + x, pictures[first + x * channels]);
  }
};

/// A row is a token.
struct AddPositions {
  uint32_t rows, channels;
  Type type;
  uint32_t length;
  const void* x;
  const float* class_token;
  const float* positions;
  void* y;
  int32_t* starts;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const uint32_t picture = row / length;
    const uint32_t token = row % length;
    const Pack<V> in =
        token == 0 ? load<float, V>(class_token, channel) : load<T, V>(x, (row - picture - 1) * channels + channel);
    const Pack<V> position = load<float, V>(positions, token * channels + channel);
    store<T, V>(y, row * channels + channel, each_lane<V>([&](int lane) { return in[lane] + position[lane]; }));
    if (channel == 0 && token == 0) starts[picture] = static_cast<int32_t>(row);
    if (channel == 0 && row + 1 == rows) starts[picture + 1] = static_cast<int32_t>(rows);
  }
};

/// An element is one of the positions' numbers, the first `width` of which are also the class token's.
struct PositionsGradient {
  uint32_t count;
  uint32_t pictures, width;
  Array gradient;
  float* class_token;
  float* positions;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    float sum = 0;
    for (uint32_t picture = 0; picture < pictures; ++picture) sum += gradient[picture * count + at];
    if (positions != nullptr) positions[at] += sum;
    if (class_token != nullptr && at < width) class_token[at] += sum;
  }
};

}  // namespace kernels
}  // namespace ty::nn
