#pragma once

// Runs row ops on a GPU, on one stream. CpuRows describes the functions.

#include <cublas_v2.h>
#include <cuda_bf16.h>

#include "engine/device/cuda/memory.h"
#include "engine/device/cuda/teams.cuh"
#include "engine/device/devices.h"

namespace ty::cuda {

class GpuRows {
 public:
  explicit GpuRows(const Device& device) : stream_(open_stream(device.index)) {}

  cudaStream_t stream() const { return stream_.get(); }
  int64_t held_bytes() const { return memory_.held_bytes(); }

  template <class T>
  std::span<T> allocate(const char* name, size_t count) {
    const std::span<T> values = memory_.allocate<T>(name, count);
    clear(values);
    return values;
  }
  template <class T>
  std::span<const T> borrow(const char* name, std::span<const T> values) {
    return memory_.upload(name, values, stream());
  }
  template <class T>
  void copy(T* to, const T* from, size_t count) const {
    if (count > 0) copy_and_wait(to, from, count * sizeof(T), stream());
  }
  void wait() const { check(cudaStreamSynchronize(stream()), "cudaStreamSynchronize"); }
  template <class T>
  void clear(std::span<T> values) const {
    if (!values.empty()) check(cudaMemsetAsync(values.data(), 0, values.size_bytes(), stream()), "cudaMemsetAsync");
  }

  template <class Op>
  void rows(int64_t count, const Op& op) const {
    if (count == 0) return;
    constexpr int kThreads = kBlockThreads<Op>;
    run_rows<<<static_cast<unsigned>((count * Op::kLanes + kThreads - 1) / kThreads), kThreads, 0, stream()>>>(op,
                                                                                                               count);
    check(cudaGetLastError(), "run_rows");
  }

  /// cuBLAS is column-major, so it multiplies the transposes in the other order.
  template <class Factor>
  void multiply(const ProductOf<Factor>& op) {
    constexpr bool kShort = std::is_same_v<Factor, __nv_bfloat16>;
    constexpr cudaDataType kFactors = kShort ? CUDA_R_16BF : CUDA_R_32F;
    if (op.rows == 0 || op.count == 0) return;
    if (!blas_) {
      cublasHandle_t handle = nullptr;
      check_blas(cublasCreate(&handle));
      blas_.reset(handle);
      check_blas(cublasSetStream(handle, stream()));
    }
    const float one = 1;
    const float zero = 0;
    const auto size = [](int64_t value) { return static_cast<int>(value); };
    check_blas(cublasGemmStridedBatchedEx(
        blas_.get(), op.b_transposed ? CUBLAS_OP_T : CUBLAS_OP_N, op.a_transposed ? CUBLAS_OP_T : CUBLAS_OP_N,
        size(op.columns), size(op.rows), size(op.depth), &one, op.b, kFactors,
        size(op.b_transposed ? op.depth : op.columns), op.depth * op.columns, op.a, kFactors,
        size(op.a_transposed ? op.rows : op.depth), op.rows * op.depth, &zero, op.to, CUDA_R_32F, size(op.columns),
        op.rows * op.columns, size(op.count), kShort || op.exact ? CUBLAS_COMPUTE_32F : CUBLAS_COMPUTE_32F_FAST_TF32,
        CUBLAS_GEMM_DEFAULT));
  }

 private:
  static void check_blas(cublasStatus_t status) {
    if (status == CUBLAS_STATUS_SUCCESS) return;
    // A fault in an earlier kernel shows here too, and has its own recovery.
    check(cudaDeviceSynchronize(), "cuBLAS");
    throw DeviceError(TY_TEXT("cuBLAS failed: {0}. Check the card with nvidia-smi, then resume the run."),
                      cublasGetStatusString(status));
  }

  Stream stream_;
  DeviceMemory memory_;
  Owned<cublasHandle_t, cublasDestroy_v2> blas_;
};

}  // namespace ty::cuda
