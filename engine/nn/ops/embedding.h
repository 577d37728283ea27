#pragma once

#include "engine/nn/kernels/step_state.h"
#include "engine/nn/net.h"

namespace ty::nn {

/// Looks each index up in a table, which adds an axis of `width`. The indices are integers, or real whole numbers.
struct Embedding {
  int64_t rows = 1;
  int64_t width = 1;
  bool bias = false;
  /// Above 0, the bias is the first row of a table of this many, as BERT adds its first token type.
  int64_t bias_rows = 0;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

struct Embedding {
  uint32_t count;
  uint32_t width, limit, layer;
  StepState* state;
  Array indices;
  Array table;
  Array to;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    to.set(at, table[state->index_of(indices, at / width, limit, layer) * width + at % width]);
  }
};

/// An element is a column of the table, so that no two threads add to the same number. Unless a run is
/// deterministic, a GPU adds all rows at once instead, with atomics.
struct EmbeddingGradient {
  uint32_t count;
  uint32_t rows, limit, layer;
  StepState* state;
  Array indices;
  Array gradient;
  float* table;

  TY_HOST_DEVICE void operator()(uint32_t column) const {
    for (uint32_t row = 0; row < rows; ++row) {
      table[state->index_of(indices, row, limit, layer) * count + column] += gradient[row * count + column];
    }
  }
};

}  // namespace kernels
}  // namespace ty::nn
