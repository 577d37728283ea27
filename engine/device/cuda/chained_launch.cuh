#pragma once

// Programmatic dependent launch, from compute capability 9.0: a kernel starts as soon as the blocks of the one before
// it have ended, and then waits for their writes. That saves about 1.5 microseconds between two kernels.

#include <type_traits>

#include "engine/device/cuda/owned.h"

namespace ty::cuda {

/// Every thread of a chained kernel calls this before it touches global memory.
__device__ __forceinline__ void await_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

/// It never runs, and only tells which capability this module's code has on a device.
template <class = void>
__global__ void built_like_the_others() {}

/// Kernels that overlap must not use __ldg(), which the compiler may move ahead of the wait.
enum class Overlap { never, if_possible };

/// Queues kernels that begin with await_previous_kernel(). It belongs to the device that is current when it is made.
class KernelChain {
 public:
  KernelChain(cudaStream_t stream, Overlap overlap)
      : stream_(stream),
        overlaps_(overlap == Overlap::if_possible && capability_built_for(built_like_the_others<void>) >= 90) {}

  template <class... Parameters>
  void launch(void (*kernel)(Parameters...), dim3 blocks, unsigned threads, size_t shared_bytes,
              const std::type_identity_t<Parameters>&... arguments) const {
    cudaLaunchAttribute overlap{.id = cudaLaunchAttributeProgrammaticStreamSerialization};
    overlap.val.programmaticStreamSerializationAllowed = 1;
    const cudaLaunchConfig_t config{.gridDim = blocks,
                                    .blockDim = threads,
                                    .dynamicSmemBytes = shared_bytes,
                                    .stream = stream_,
                                    .attrs = &overlap,
                                    .numAttrs = overlaps_ ? 1U : 0U};
    check(cudaLaunchKernelEx(&config, kernel, arguments...), "a kernel's launch");
  }

 private:
  cudaStream_t stream_;
  bool overlaps_;
};

}  // namespace ty::cuda
