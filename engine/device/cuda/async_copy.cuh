#pragma once

// Copies from global to shared memory that pass through no register. They need compute capability 8.0.

#include <cstdint>

namespace ty::cuda {

/// Starts to copy 4 or 16 bytes or, unless they are `present`, to write as many zeros.
template <int kBytes = 16>
__device__ __forceinline__ void start_copy([[maybe_unused]] void* to, [[maybe_unused]] const void* from,
                                           [[maybe_unused]] bool present) {
#if __CUDA_ARCH__ >= 800
  const auto address = static_cast<uint32_t>(__cvta_generic_to_shared(to));
  if constexpr (kBytes == 16) {
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(address), "l"(from), "r"(present ? 16 : 0));
  } else {
    asm volatile("cp.async.ca.shared.global [%0], [%1], 4, %2;" ::"r"(address), "l"(from), "r"(present ? 4 : 0));
  }
#else
  __trap();
#endif
}

/// Waits for the copies of all the block's threads.
__device__ __forceinline__ void await_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_all;" ::: "memory");
#endif
  __syncthreads();
}

}  // namespace ty::cuda
