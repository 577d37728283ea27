#pragma once

#include <cfloat>

#include "engine/nn/kernels/array.h"
#include "engine/nn/net.h"

namespace ty::nn {

struct Softmax {
  int axis = 1;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
};

namespace kernels {

/// An array with the classes along one axis. A row is one position on all the other axes.
struct Logits {
  Array values;
  uint32_t classes = 1;
  uint32_t inner = 1;

  TY_HOST_DEVICE uint32_t place(uint32_t row, uint32_t of) const {
    return (row / inner * classes + of) * inner + row % inner;
  }
  TY_HOST_DEVICE uint32_t row_of(uint32_t at) const { return at / inner / classes * inner + at % inner; }
  TY_HOST_DEVICE uint32_t class_of(uint32_t at) const { return at / inner % classes; }
  TY_HOST_DEVICE float log_sum_exp(uint32_t row) const {
    const uint32_t first = place(row, 0);
    float most = -FLT_MAX;
    for (uint32_t of = 0; of < classes; ++of) most = fmaxf(most, values[first + of * inner]);
    float sum = 0;
    for (uint32_t of = 0; of < classes; ++of) sum += expf(values[first + of * inner] - most);
    return most + logf(sum);
  }
};

/// With a `gradient` it runs backward, and `logits` then holds the forward pass's output.
struct Softmax {
  uint32_t count;
  Logits logits;
  Array gradient;
  Destination to;

  TY_HOST_DEVICE void operator()(uint32_t row) const {
    float common = gradient ? 0 : logits.log_sum_exp(row);
    for (uint32_t of = 0; gradient && of < logits.classes; ++of) {
      common += gradient[logits.place(row, of)] * logits.values[logits.place(row, of)];
    }
    for (uint32_t of = 0; of < logits.classes; ++of) {
      const uint32_t at = logits.place(row, of);
      to.put(at, gradient ? logits.values[at] * (gradient[at] - common) : expf(logits.values[at] - common));
    }
  }
};

}  // namespace kernels

/// A value that lies as outer x classes x inner, so that its rows are in the row-major order of its labels.
struct ClassAxis {
  ClassAxis(Emitter& to, Var x, int axis);

  kernels::Logits of(Emitter& to, Var values) const;

  Var var;
  uint32_t rows, classes, inner;
};

}  // namespace ty::nn
