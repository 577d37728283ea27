// Below compute capability 8.0, cuBLASLt refuses bf16, and multiplies in full floats where TF32 is allowed.

#include <cublasLt.h>

#include "tests/cards/card.h"

using ty::testing::kCard;

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

decltype(cublasLtMatrixLayoutInit_internal) TY_REAL(cublasLtMatrixLayoutInit_internal);
decltype(cublasLtMatmulDescInit_internal) TY_REAL(cublasLtMatmulDescInit_internal);

cublasStatus_t TY_WRAP(cublasLtMatrixLayoutInit_internal)(cublasLtMatrixLayout_t layout, size_t size, cudaDataType type,
                                                          uint64_t rows, uint64_t columns, int64_t stride) {
  if (type == CUDA_R_16BF && !kCard.has_bf16()) return CUBLAS_STATUS_NOT_SUPPORTED;
  return TY_REAL(cublasLtMatrixLayoutInit_internal)(layout, size, type, rows, columns, stride);
}

cublasStatus_t TY_WRAP(cublasLtMatmulDescInit_internal)(cublasLtMatmulDesc_t product, size_t size,
                                                        cublasComputeType_t compute, cudaDataType_t scale) {
  if (compute == CUBLAS_COMPUTE_32F_FAST_TF32 && !kCard.has_bf16()) compute = CUBLAS_COMPUTE_32F;
  return TY_REAL(cublasLtMatmulDescInit_internal)(product, size, compute, scale);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
