#pragma once

#include <cuda_runtime_api.h>

#include "engine/models/network/ops/op.h"

namespace ty::network::gpu {

struct Launcher {
  cudaStream_t stream;
  int processors;
  /// kPartialSumsBytes of device memory.
  ops::Sums<float>* partial;

  /// Any op but the two products.
  void operator()(const ops::Op& op) const;
};

}  // namespace ty::network::gpu
