#pragma once

#include <cuda_runtime_api.h>

#include <span>

#include "engine/models/network/ops/array.h"

namespace ty::network::gpu {

/// A stream, and the device memory that the op on it may use as it likes.
struct Lane {
  cudaStream_t stream;
  int processors;
  std::span<std::byte> workspace;
  std::span<ops::Sums<float>> partial;
};

constexpr uint32_t pieces_of(uint64_t count, uint64_t piece) { return (count + piece - 1) / piece; }

}  // namespace ty::network::gpu
