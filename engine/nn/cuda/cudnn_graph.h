#pragma once

// A convolution in the words of cuDNN's graph interface.

#include <cudnn_graph.h>

#include <optional>
#include <vector>

#include "engine/device/cuda/owned.h"
#include "engine/nn/kernels/kernel.h"

namespace ty::nn::gpu {

using Descriptor = cuda::Owned<cudnnBackendDescriptor_t, cudnnBackendDestroyDescriptor>;

/// Throws DeviceError.
void check_cudnn(cudnnStatus_t status);

class ConvolutionGraph {
 public:
  ConvolutionGraph(cudnnHandle_t handle, const kernels::Convolve& op);

  /// cuDNN's best guesses first, then the engines that always work.
  size_t suggestions() const { return configurations_.size(); }
  /// Among cuDNN's engines for this kind of convolution, whatever its sizes.
  int64_t engine_number(size_t suggestion) const;
  /// Null if that one does not run here, needs more room or compiling, or is less exact than asked.
  Descriptor plan(size_t suggestion, int64_t workspace_bytes, bool deterministic) const;

 private:
  cudnnHandle_t handle_;
  kernels::Type type_;
  /// The graph refers to them.
  std::vector<Descriptor> parts_;
  std::vector<Descriptor> configurations_;
};

cudnnStatus_t execute_plan(cudnnHandle_t handle, const Descriptor& plan, const kernels::Convolve& op, void* workspace);

}  // namespace ty::nn::gpu
