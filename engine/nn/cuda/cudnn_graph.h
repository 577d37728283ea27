#pragma once

// A convolution as a cuDNN graph. The headers of cudnn-frontend take long to compile, so only cudnn_graph.cpp has them.

#include <cudnn_graph.h>

#include <functional>

#include "engine/nn/ops/convolution.h"

namespace ty::nn::gpu {

/// Throws DeviceError.
void check_cudnn(cudnnStatus_t status);

/// Queues a convolution of the sizes that it was planned for, on the handle's stream.
using ConvolutionPlan = std::function<cudnnStatus_t(const kernels::Convolve& op, void* workspace)>;

class ConvolutionGraph {
 public:
  /// The handle must outlive it and its plans.
  ConvolutionGraph(cudnnHandle_t handle, const kernels::Convolve& op);

  /// cuDNN's best guesses come first, and then the engines that always work.
  size_t suggestions() const;
  /// The name is the same for all sizes of this kind of convolution.
  std::string engine_name(size_t suggestion) const;
  /// Returns nothing if that one does not run here, needs more room or compiling, or is less exact than asked.
  ConvolutionPlan plan(size_t suggestion, int64_t workspace_bytes, bool deterministic) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

}  // namespace ty::nn::gpu
