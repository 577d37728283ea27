#pragma once

// Runs row ops on a GPU, on one stream. CpuRows describes the functions.

#include <cuda_bf16.h>

#include <memory>

#include "engine/device/cuda/blas.h"
#include "engine/device/cuda/large_copies.h"
#include "engine/device/cuda/memory.h"
#include "engine/device/cuda/teams.cuh"
#include "engine/device/devices.h"

namespace ty::cuda {

class GpuRows {
 public:
  explicit GpuRows(const Device& device, Overlap overlap = Overlap::never)
      : stream_(open_stream(device.index)), chain_(stream(), overlap) {}

  cudaStream_t stream() const { return stream_.get(); }
  const KernelChain& chain() const { return chain_; }
  int64_t held_bytes() const { return memory_.held_bytes(); }

  template <class T>
  std::span<T> allocate(const char* name, size_t count) {
    const std::span<T> values = memory_.allocate<T>(name, count);
    clear(values);
    return values;
  }
  template <class T>
  std::span<const T> borrow(const char* name, std::span<const T> values) {
    if (!is_large_and_pageable(values.data(), values.size_bytes())) return memory_.upload(name, values, stream());
    const std::span<T> held = memory_.allocate<T>(name, values.size());
    copy(held.data(), values.data(), values.size());
    return held;
  }
  template <class T>
  void copy(T* to, const T* from, size_t count) const {
    if (count > 0) copy_large(to, from, count * sizeof(T), stream());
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
    const auto blocks = static_cast<unsigned>((count * Op::kLanes + kThreads - 1) / kThreads);
    chain_.launch(run_rows<Op>, blocks, kThreads, 0, op, count);
  }

  template <class Factor>
  void multiply(const ProductOf<Factor>& op) {
    if (!blas_) {
      blas_ = std::make_shared<Blas>();
      workspace_ = blas_memory_.allocate<std::byte>("workspace", size_t{32} << 20);
    }
    blas_->multiply(op, workspace_, stream());
  }

 private:
  Stream stream_;
  KernelChain chain_;
  DeviceMemory memory_;
  /// A plan counts it within kBlasBytes, so it is apart from held_bytes().
  DeviceMemory blas_memory_;
  std::span<std::byte> workspace_;
  /// The pointer hides its deleter, so a module that multiplies nothing need not load cuBLASLt.
  std::shared_ptr<Blas> blas_;
};

}  // namespace ty::cuda
