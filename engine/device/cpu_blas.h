#pragma once

// Matrix products on the CPU, for every family. It is for modules only, since it needs oneDNN.

#include <oneapi/dnnl/dnnl.h>

#include "engine/core/error.h"
#include "engine/device/product.h"

namespace ty {

inline void multiply_on_cpu(const Product& op) {
  for (int64_t at = 0; at < op.count && op.rows > 0; ++at) {
    const dnnl_status_t status = dnnl_sgemm(
        op.a_transposed ? 'T' : 'N', op.b_transposed ? 'T' : 'N', op.rows, op.columns, op.depth, 1,
        op.a + at * op.rows * op.depth, op.a_transposed ? op.rows : op.depth, op.b + at * op.depth * op.columns,
        op.b_transposed ? op.depth : op.columns, op.add ? 1 : 0, op.to + at * op.rows * op.columns, op.columns);
    if (status != dnnl_success)
      throw DeviceError(
          TY_TEXT("oneDNN could not multiply two matrices. Check that memory is free, then resume the run."));
  }
}

}  // namespace ty
