#pragma once

#include "engine/nn/kernels/step_state.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// It does nothing unless its layer is in training mode.
struct Dropout {
  float ratio = 0.5F;
  /// Whether the rows are packed tokens, which BatchInfo::first_token numbers.
  bool of_tokens = false;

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
  /// It is 0 unless the rows are packed tokens.
  uint32_t token_width = 0;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const uint64_t batch = state->batch.number;
    const RandomWords words = philox({first + state->batch.first_token * token_width + at, 0x44520000 + layer,
                                      static_cast<uint32_t>(batch), static_cast<uint32_t>(batch >> 32)},
                                     seed);
    to.put(at, unit_float(words.a) < ratio ? 0 : from[at] / (1 - ratio));
  }
};

/// The mask of a dropout that is fused into another kernel. It hashes each element's number under a key from Philox,
/// since a round of Philox for each element would cost more than the kernel's own work.
struct DropoutMask {
  uint32_t key = 0, second_key = 0, threshold = 0;
  float kept = 1;

  /// Returns the element's factor: 0, or what makes up for those that are dropped.
  TY_HOST_DEVICE float operator()(uint32_t element) const {
    uint32_t bits = element + key;
    bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15) ^ second_key) * 0x846CA68BU;
    return bits < threshold ? 0 : kept;
  }
};

struct FusedDropout {
  float ratio = 0;
  uint32_t layer = 0;
  uint64_t seed = 0;
  const StepState* state = nullptr;

  TY_HOST_DEVICE uint32_t first_token() const { return ratio == 0 ? 0 : state->batch.first_token; }
  TY_HOST_DEVICE DropoutMask mask() const {
    if (ratio == 0) return {};
    const RandomWords words = RandomStream(seed, 0x44530000 + layer, state->batch.number).next();
    return {words.a, words.b, static_cast<uint32_t>(ratio * 0x1p32F), 1 / (1 - ratio)};
  }
};

}  // namespace kernels

/// Returns the dropout of the layer that is being lowered, which drops nothing unless that is in training mode.
kernels::FusedDropout fused_dropout(const Lowering& layer, float ratio);

}  // namespace ty::nn
