#pragma once

// Matrix products on the CPU, for every family. It is for modules only, since it needs oneDNN.

#include <oneapi/dnnl/dnnl.h>

#include "engine/core/error.h"
#include "engine/device/product.h"

namespace ty {

/// How far apart the rows of each matrix lie.
struct RowStrides {
  int64_t a, b, to;
};

/// Multiplies the first matrices of `op`, which may be parts of wider ones, and leaves its bias out. Returns whether
/// that worked, since an OpenMP thread must not throw.
inline bool multiply_strided(const Product& op, const RowStrides& strides, float factor = 1) {
  return dnnl_sgemm(op.a_transposed ? 'T' : 'N', op.b_transposed ? 'T' : 'N', op.rows, op.columns, op.depth, factor,
                    op.a, strides.a, op.b, strides.b, op.add ? 1 : 0, op.to, strides.to) == dnnl_success;
}

inline void require_multiplied(bool worked) {
  if (worked) return;
  throw DeviceError(TY_TEXT("oneDNN could not multiply two matrices. Check that memory is free, then resume the run."));
}

inline void multiply_on_cpu(Product op) {
  if (op.bias != nullptr) {
#pragma omp parallel for
    for (int64_t row = 0; row < op.count * op.rows; ++row) {
      float* to = op.to + row * op.columns;
      for (int64_t column = 0; column < op.columns; ++column) to[column] = (op.add ? to[column] : 0) + op.bias[column];
    }
    op.add = true;
  }
  for (int64_t at = 0; at < op.count && op.rows > 0; ++at) {
    require_multiplied(multiply_strided(
        op, {op.a_transposed ? op.rows : op.depth, op.b_transposed ? op.depth : op.columns, op.columns}));
    op.a += op.rows * op.depth;
    op.b += op.depth * op.columns;
    op.to += op.rows * op.columns;
  }
}

}  // namespace ty
