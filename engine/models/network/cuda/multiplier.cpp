#include <cublasLt.h>

#include "engine/device/cuda/owned.h"
#include "engine/models/network/cuda/products.h"

namespace ty::network::gpu {
namespace {

void check(cublasStatus_t status) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  throw DeviceError(TY_TEXT("cuBLAS failed: {0}. Check the card with nvidia-smi, then resume the run."),
                    cublasLtGetStatusString(status));
}

/// cuBLAS is column-major, so it sees each of our matrices transposed.
auto layout_of(ops::Type type, int64_t rows, int64_t columns, bool transposed) {
  if (transposed) std::swap(rows, columns);
  cublasLtMatrixLayout_t layout = nullptr;
  check(cublasLtMatrixLayoutCreate(&layout, type == ops::Type::f32 ? CUDA_R_32F : CUDA_R_16BF, columns, rows, columns));
  return cuda::Owned<cublasLtMatrixLayout_t, cublasLtMatrixLayoutDestroy>(layout);
}

}  // namespace

struct Multiplier::Parts {
  cuda::Owned<cublasLtHandle_t, cublasLtDestroy> handle;
};

Multiplier::Multiplier() : parts_(std::make_unique<Parts>()) {
  cublasLtHandle_t handle = nullptr;
  check(cublasLtCreate(&handle));
  parts_->handle.reset(handle);
}

Multiplier::~Multiplier() = default;

void Multiplier::operator()(const ops::Multiply& op, const Lane& lane) const {
  cublasLtMatmulDesc_t product = nullptr;
  check(cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  const cuda::Owned<cublasLtMatmulDesc_t, cublasLtMatmulDescDestroy> owner(product);
  const cublasOperation_t first = op.b_transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
  const cublasOperation_t second = op.a_transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
  check(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSA, &first, sizeof first));
  check(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSB, &second, sizeof second));
  const auto a = layout_of(op.a.type, op.rows, op.depth, op.a_transposed);
  const auto b = layout_of(op.b.type, op.depth, op.columns, op.b_transposed);
  const auto to = layout_of(op.to.array.type, op.rows, op.columns, false);
  const float one = 1;
  const float kept = op.to.add ? 1 : 0;
  check(cublasLtMatmul(parts_->handle.get(), product, &one, op.b.data, b.get(), op.a.data, a.get(), &kept,
                       op.to.array.data, to.get(), op.to.array.data, to.get(), nullptr, lane.workspace.data(),
                       lane.workspace.size(), lane.stream));
}

}  // namespace ty::network::gpu
