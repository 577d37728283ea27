#pragma once

// What changes from batch to batch lies in device memory, so that one recorded sequence serves them all.

#include "engine/models/network/ops/array.h"

namespace ty::network::ops {

struct Beat {
  uint64_t batch = 0;       ///< Counts up over the run, and keys the dropout.
  uint32_t first_draw = 0;  ///< Of this batch, among those that were uploaded.
  uint32_t rows = 0;        ///< The rest of the batch is padding, which no loss counts.
  float rate = 0;
  float correction = 1;     ///< Adam's, for its start from zero.
  float mix = 0;            ///< The share of the next sample in each.
  float average_share = 0;  ///< Of this step's weights in their running average.
};

struct Clock {
  static constexpr int kMostTotals = 32;

  Beat beat;
  uint32_t beats_done = 0;
  /// A layer that met an index outside its range: its place in the net from 1, and the value.
  uint32_t faulty_layer = 0;
  float faulty_value = 0;
  float clip_factor = 1;
  /// Each is a sum over batches of a value times their rows. The first is the whole loss.
  double totals[kMostTotals] = {};

  /// `value` as an index below `limit`; 0, and a fault, if it is none.
  TY_HOST_DEVICE uint32_t index_of(float value, uint32_t limit, uint32_t layer) {
    if (value >= 0 && value < static_cast<float>(limit)) return static_cast<uint32_t>(value);
    faulty_layer = layer + 1;
    faulty_value = value;
    return 0;
  }
};

struct Tick {
  uint32_t count = 1;
  Clock* clock;
  const Beat* beats;

  TY_HOST_DEVICE void operator()(uint32_t /*at*/) const { clock->beat = beats[clock->beats_done++]; }
};

}  // namespace ty::network::ops
