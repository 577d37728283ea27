#pragma once

// Matrix products on a GPU, for every family. A module that includes it links cuBLASLt.

#include <cublasLt.h>

#include <span>

#include "engine/device/cuda/owned.h"
#include "engine/device/product.h"

namespace ty::cuda {

class Blas {
 public:
  Blas() {
    cublasLtHandle_t handle = nullptr;
    check_blas(cublasLtCreate(&handle));
    handle_.reset(handle);
  }

  /// Queues the product. Factors and results are float or bf16, and the sums are float. cuBLAS is column-major, so it
  /// multiplies the transposes in the other order.
  template <class Factor, class Result>
  void multiply(const ProductOf<Factor, Result>& op, std::span<std::byte> workspace, cudaStream_t stream) const {
    if (op.rows == 0 || op.count == 0) return;
    const bool tf32 = sizeof(Factor) == 4 && !op.exact;
    cublasLtMatmulDescOpaque_t product;
    check_blas(cublasLtMatmulDescInit(&product, tf32 ? CUBLAS_COMPUTE_32F_FAST_TF32 : CUBLAS_COMPUTE_32F, CUDA_R_32F));
    const cublasOperation_t first = op.b_transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
    const cublasOperation_t second = op.a_transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
    check_blas(cublasLtMatmulDescSetAttribute(&product, CUBLASLT_MATMUL_DESC_TRANSA, &first, sizeof first));
    check_blas(cublasLtMatmulDescSetAttribute(&product, CUBLASLT_MATMUL_DESC_TRANSB, &second, sizeof second));
    if (op.bias != nullptr) {
      const cublasLtEpilogue_t epilogue = CUBLASLT_EPILOGUE_BIAS;
      const void* bias = op.bias;
      check_blas(cublasLtMatmulDescSetAttribute(&product, CUBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, sizeof epilogue));
      check_blas(cublasLtMatmulDescSetAttribute(&product, CUBLASLT_MATMUL_DESC_BIAS_POINTER,
                                                static_cast<const void*>(&bias), sizeof bias));
    }
    Layout a = layout_of(sizeof(Factor), op.rows, op.depth, op.a_transposed, op.count);
    Layout b = layout_of(sizeof(Factor), op.depth, op.columns, op.b_transposed, op.count);
    Layout to = layout_of(sizeof(Result), op.rows, op.columns, false, op.count);
    const float one = 1;
    const float kept = op.add ? 1 : 0;
    check_blas(cublasLtMatmul(handle_.get(), &product, &one, op.b, &b, op.a, &a, &kept, op.to, &to, op.to, &to, nullptr,
                              workspace.data(), workspace.size(), stream));
  }

 private:
  using Layout = cublasLtMatrixLayoutOpaque_t;

  static void check_blas(cublasStatus_t status) {
    if (status == CUBLAS_STATUS_SUCCESS) return;
    // A fault in an earlier kernel shows here too, and has its own recovery.
    if (const cudaError_t earlier = cudaDeviceSynchronize(); is_fault(earlier)) check(earlier, "cuBLAS");
    throw DeviceError(TY_TEXT("cuBLAS failed: {0}. Check the card with nvidia-smi, then resume the run."),
                      cublasLtGetStatusString(status));
  }

  static Layout layout_of(size_t number_bytes, int64_t rows, int64_t columns, bool transposed, int64_t count) {
    if (transposed) std::swap(rows, columns);
    Layout layout;
    check_blas(cublasLtMatrixLayoutInit(&layout, number_bytes == 4 ? CUDA_R_32F : CUDA_R_16BF, columns, rows, columns));
    if (count == 1) return layout;
    const auto batch = static_cast<int32_t>(count);
    const int64_t stride = rows * columns;
    check_blas(cublasLtMatrixLayoutSetAttribute(&layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &batch, sizeof batch));
    check_blas(
        cublasLtMatrixLayoutSetAttribute(&layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &stride, sizeof stride));
    return layout;
  }

  Owned<cublasLtHandle_t, cublasLtDestroy> handle_;
};

}  // namespace ty::cuda
