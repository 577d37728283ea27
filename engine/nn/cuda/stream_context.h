#pragma once

#include <cuda_runtime_api.h>

#include <span>

#include "engine/nn/kernels/array.h"

namespace ty::nn::gpu {

/// A stream, and the device memory that the kernel on it may use as it likes.
struct StreamContext {
  cudaStream_t stream;
  int processors;
  std::span<std::byte> workspace;
  std::span<kernels::Sums<float>> partial;
};

constexpr uint32_t pieces_of(uint64_t count, uint64_t piece) { return (count + piece - 1) / piece; }

}  // namespace ty::nn::gpu
