#pragma once

#include <memory>

#include "engine/nn/cuda/stream_context.h"
#include "engine/nn/engine.h"

namespace ty::nn::gpu {

/// Convolutions through cuDNN's graph interface.
class Convolver {
 public:
  /// It times the algorithms on `context`. No other stream may have less workspace.
  Convolver(const EngineOptions& options, const StreamContext& context);
  ~Convolver();

  /// Finds the fastest algorithm for it, from the cache on disk or by running them.
  void choose(const kernels::Convolve& op);
  void save_choices();
  /// Queues a convolution that choose() has seen.
  void operator()(const kernels::Convolve& op, const StreamContext& context) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ty::nn::gpu
