#pragma once

// Matrix products of 16-bit factors, summed as floats. Tensor cores take them twice as fast as 32-bit ones.

#include <cublas_v2.h>
#include <cuda_bf16.h>

#include "engine/device/cuda/owned.h"

namespace ty::knowledge::gpu {

/// As Product.
struct ShortProduct {
  const __nv_bfloat16* a;
  const __nv_bfloat16* b;
  float* to;
  int64_t rows;
  int64_t columns;
  int64_t depth;
  bool a_transposed;
  bool b_transposed;
  int64_t count;
};

class ShortProducts {
 public:
  void multiply(const ShortProduct& op, cudaStream_t stream) {
    if (!blas_) {
      cublasHandle_t handle = nullptr;
      check(cublasCreate(&handle));
      blas_.reset(handle);
      check(cublasSetStream(handle, stream));
    }
    const float one = 1;
    const float zero = 0;
    const auto size = [](int64_t value) { return static_cast<int>(value); };
    check(cublasGemmStridedBatchedEx(
        blas_.get(), op.b_transposed ? CUBLAS_OP_T : CUBLAS_OP_N, op.a_transposed ? CUBLAS_OP_T : CUBLAS_OP_N,
        size(op.columns), size(op.rows), size(op.depth), &one, op.b, CUDA_R_16BF,
        size(op.b_transposed ? op.depth : op.columns), op.depth * op.columns, op.a, CUDA_R_16BF,
        size(op.a_transposed ? op.rows : op.depth), op.rows * op.depth, &zero, op.to, CUDA_R_32F, size(op.columns),
        op.rows * op.columns, size(op.count), CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  }

 private:
  static void check(cublasStatus_t status) {
    if (status == CUBLAS_STATUS_SUCCESS) return;
    cuda::check(cudaDeviceSynchronize(), "cuBLAS");
    throw DeviceError(TY_TEXT("cuBLAS failed: {0}. Check the card with nvidia-smi, then resume the run."),
                      cublasGetStatusString(status));
  }

  cuda::Owned<cublasHandle_t, cublasDestroy_v2> blas_;
};

}  // namespace ty::knowledge::gpu
