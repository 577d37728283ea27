#pragma once

#include "engine/device/cuda/owned.h"
#include "engine/models/network/cuda/lane.h"

namespace ty::network::gpu {

inline constexpr uint32_t kThreads = 256;

struct Grid {
  dim3 blocks;
  dim3 threads = kThreads;
  size_t shared_bytes = 0;
};

/// Code that was built for an older GPU runs on this one, but without them.
inline bool has_bf16_products(const auto& kernel) {
  cudaFuncAttributes built;
  cuda::check(cudaFuncGetAttributes(&built, kernel), "cudaFuncGetAttributes");
  return built.ptxVersion >= 80;
}

template <class... Parameters>
void launch(void (*kernel)(Parameters...), const Grid& grid, const Lane& lane,
            std::type_identity_t<Parameters>... arguments) {
  kernel<<<grid.blocks, grid.threads, grid.shared_bytes, lane.stream>>>(arguments...);
  cuda::check(cudaGetLastError(), "a kernel's launch");
}

}  // namespace ty::network::gpu
