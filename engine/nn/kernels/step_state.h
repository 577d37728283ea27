#pragma once

// What changes from batch to batch lies in device memory, so that one recorded sequence of kernels serves all batches.

#include "engine/nn/kernels/array.h"

namespace ty::nn::kernels {

struct BatchInfo {
  uint64_t number = 0;        ///< Counts up over the run, and seeds the dropout.
  uint32_t first_sample = 0;  ///< Where the batch begins among the samples that its source has selected.
  uint32_t rows = 0;          ///< The rest of the batch is padding, which no loss counts.
  float rate = 0;
  float bias_correction = 1;  ///< Adam's factor for moments that started from zero.
  float mix = 0;              ///< Mixup blends this share of the next sample into each.
  float average_share = 0;    ///< The share of this step's weights in their running average.
  /// Where packed tokens begin among those of the whole step, so that its parts drop what the whole would.
  uint32_t first_token = 0;
};

struct StepState {
  static constexpr int kMostTotals = 32;

  BatchInfo batch;
  uint32_t batches_done = 0;
  /// The number, from 1, of a layer that met an index outside its range, and that index.
  uint32_t faulty_layer = 0;
  float faulty_value = 0;
  float clip_factor = 1;
  /// Each is a sum over batches of a value times their rows. The first is the whole loss.
  double totals[kMostTotals] = {};

  /// Reads values[at] as an index below `limit`. If it is none, this notes the fault and returns 0.
  TY_HOST_DEVICE uint32_t index_of(const Array& values, uint32_t at, uint32_t limit, uint32_t layer) {
    const float value = values.number(at);
    if (values.type == Type::i32) {
      if (static_cast<uint32_t>(values.integers()[at]) < limit) return values.integers()[at];
    } else if (value >= 0 && value < static_cast<float>(limit)) {
      return static_cast<uint32_t>(value);
    }
    faulty_layer = layer + 1;
    faulty_value = value;
    return 0;
  }
};

/// The first kernel of every program.
struct NextBatch {
  uint32_t count = 1;
  StepState* state;
  const BatchInfo* batches;

  TY_HOST_DEVICE void operator()(uint32_t /*at*/) const { state->batch = batches[state->batches_done++]; }
};

}  // namespace ty::nn::kernels
