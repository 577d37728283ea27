#pragma once

// The teams that run a row op on a GPU: a thread, a warp, or a block of warps.

#include <type_traits>

#include "engine/device/cuda/chained_launch.cuh"
#include "engine/device/rows.h"

namespace ty::cuda {

inline constexpr unsigned kWholeWarp = 0xFFFFFFFF;

template <int kCount>
struct GpuTeam {
  static constexpr int kLanes = kCount;

  __device__ int lane() const { return static_cast<int>(threadIdx.x % kLanes); }
  __device__ float sum(float value) const {
    return reduce(value, [](float one, float other) { return one + other; });
  }
  __device__ float max(float value) const {
    return reduce(value, [](float one, float other) { return fmaxf(one, other); });
  }
  __device__ void sync() const { kLanes == 32 ? __syncwarp() : __syncthreads(); }

  template <class Take>
  __device__ void funnel(bool chosen, float value, int64_t index, Take take) const {
    static_assert(kLanes == 32);
    for (unsigned lanes = __ballot_sync(kWholeWarp, chosen); lanes != 0; lanes &= lanes - 1) {
      const int from = __ffs(static_cast<int>(lanes)) - 1;
      const float its_value = __shfl_sync(kWholeWarp, value, from);
      const int64_t its_index = __shfl_sync(kWholeWarp, index, from);
      if (lane() == 0) take(its_value, its_index);
    }
    __syncwarp();
  }

 private:
  template <class Join>
  __device__ float reduce(float value, Join join) const {
    for (int distance = 16; distance > 0; distance /= 2)
      value = join(value, __shfl_xor_sync(kWholeWarp, value, distance));
    if constexpr (kLanes > 32) {
      __shared__ float of_warp[kLanes / 32];
      __syncthreads();
      if (lane() % 32 == 0) of_warp[lane() / 32] = value;
      __syncthreads();
      value = of_warp[0];
      for (int warp = 1; warp < kLanes / 32; ++warp) value = join(value, of_warp[warp]);
    }
    return value;
  }
};

/// A team of several warps has a block to itself.
template <class Op>
inline constexpr int kBlockThreads = Op::kLanes > 32 ? Op::kLanes : 128;

template <class Op>
__global__ void __launch_bounds__(kBlockThreads<Op>) run_rows(const Op op, int64_t count) {
  const int64_t row = (int64_t{blockIdx.x} * kBlockThreads<Op> + threadIdx.x) / Op::kLanes;
  await_previous_kernel();
  if (row < count) op(row, std::conditional_t<Op::kLanes == 1, SoloTeam, GpuTeam<Op::kLanes>>());
}

}  // namespace ty::cuda
