#pragma once

#include <cuda_runtime_api.h>

#include <memory>
#include <span>

#include "engine/models/network/engine.h"

namespace ty::network::gpu {

/// Convolutions through cuDNN's graph interface.
class Convolver {
 public:
  Convolver(const EngineOptions& options, cudaStream_t stream, std::span<std::byte> workspace);
  ~Convolver();

  /// Finds the fastest algorithm for each, from the cache on disk or by running them.
  void choose(std::span<const ops::Op> ops);
  /// Queues one that was chosen for.
  void operator()(const ops::Convolve& op) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Products of matrices through cuBLASLt.
class Multiplier {
 public:
  Multiplier(cudaStream_t stream, std::span<std::byte> workspace);
  ~Multiplier();

  void operator()(const ops::Multiply& op) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ty::network::gpu
