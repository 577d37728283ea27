#pragma once

#include "engine/device/cuda/owned.h"
#include "engine/nn/cuda/stream_context.h"

namespace ty::nn::gpu {

inline constexpr uint32_t kThreads = 256;

struct Grid {
  dim3 blocks;
  dim3 threads = kThreads;
  size_t shared_bytes = 0;
};

/// The team that works on a row, as kernels::OneThread does on the CPU.
struct Warp {
  static constexpr uint32_t kSize = 32;
  uint32_t member;

  __device__ float sum(float value) const {
    TY_UNROLL for (int half = kSize / 2; half > 0; half /= 2) value += __shfl_xor_sync(~0U, value, half);
    return value;
  }
};

inline bool has_bf16_products(const auto& kernel) { return cuda::capability_built_for(kernel) >= 80; }

/// A kernel starts only when the one before it has ended. Letting them overlap is slower on LeNet, whose step is a
/// chain of 25 small kernels.
template <class... Parameters>
void launch(void (*kernel)(Parameters...), const Grid& grid, const StreamContext& context,
            std::type_identity_t<Parameters>... arguments) {
  kernel<<<grid.blocks, grid.threads, grid.shared_bytes, context.stream>>>(arguments...);
  cuda::check(cudaGetLastError(), "a kernel's launch");
}

}  // namespace ty::nn::gpu
