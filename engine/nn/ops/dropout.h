#pragma once

#include "engine/nn/kernels/step_state.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// It does nothing unless its layer is in training mode.
struct Dropout {
  float ratio = 0.5F;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// The mask follows from the batch's number, so the gradient takes the same kernel.
struct Dropout {
  uint32_t count;
  float ratio;
  uint64_t seed;
  uint32_t layer;
  const StepState* state;
  Array from;
  Destination to;
  /// How many elements of the whole batch other ranks have before these.
  uint32_t first = 0;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const uint64_t batch = state->batch.number;
    const RandomWords words = philox(
        {first + at, 0x44520000 + layer, static_cast<uint32_t>(batch), static_cast<uint32_t>(batch >> 32)}, seed);
    to.put(at, unit_float(words.a) < ratio ? 0 : from[at] / (1 - ratio));
  }
};

}  // namespace kernels
}  // namespace ty::nn
