#pragma once

// RotatE's distances to its negatives, from numbers in bf16, two to a register. Square roots would
// bound them and their gradients, so they come from halving a number's exponent. That leaves each term within 6%, with
// no bias, and a sum has hundreds of terms. Then the rate of instructions bounds them. Nothing races.

#include <cuda_bf16.h>

#include "engine/models/knowledge/cuda/distances.cuh"

namespace ty::knowledge::gpu {

using RoundedDistances = DistancesOf<__nv_bfloat16>;

__device__ __forceinline__ __nv_bfloat162 pair_in(uint32_t word) { return reinterpret_cast<__nv_bfloat162&>(word); }
__device__ __forceinline__ uint32_t word_of(__nv_bfloat162 pair) { return reinterpret_cast<uint32_t&>(pair); }
__device__ __forceinline__ float lower_of(uint32_t word) { return __uint_as_float(word << 16); }
__device__ __forceinline__ float upper_of(uint32_t word) { return __uint_as_float(word & 0xFFFF0000U); }
/// Cuts two floats off to a pair.
__device__ __forceinline__ uint32_t cut_to_pair(float lower, float upper) {
  return __byte_perm(__float_as_uint(lower), __float_as_uint(upper), 0x7632);
}

// Each scale undoes the mean error.
inline constexpr float kRootScale = 0x1p63F / 0.7204F;
inline constexpr float kInverseRootScale = 0x1p-65F / 1.4970F;

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800

/// These lack a constant factor, which their scales supply.
__device__ __forceinline__ __nv_bfloat162 rough_roots(uint32_t squares) { return pair_in(squares >> 1 & 0x7FFF7FFFU); }
__device__ __forceinline__ __nv_bfloat162 rough_inverse_roots(uint32_t squares) {
  return pair_in(~(squares >> 1) & 0x7FFF7FFFU);
}

/// For measure_distances(), to which each pair looks like a float.
struct RoundedTerms {
  static constexpr int kParts = 2;
  static constexpr float kScale = kRootScale;

  __device__ static void add(float& sum, const Four (&a)[2], const Four (&b)[2]) {
    __nv_bfloat162 roots[kEach];
#pragma unroll
    for (int at = 0; at < kEach; ++at) {
      const auto gap = [&](int part) {
        return __hsub2(pair_in(__float_as_uint(a[part].at[at])), pair_in(__float_as_uint(b[part].at[at])));
      };
      roots[at] = rough_roots(word_of(__hfma2(gap(0), gap(0), __hmul2(gap(1), gap(1)))));
    }
    const uint32_t both = word_of(__hadd2(__hadd2(roots[0], roots[1]), __hadd2(roots[2], roots[3])));
    sum += lower_of(both);
    sum += upper_of(both);
  }
};

#else

// Older cards train with floats.
struct RoundedTerms {
  static constexpr int kParts = 2;
  static constexpr float kScale = 1;
  __device__ static void add(float&, const Four (&)[2], const Four (&)[2]) { __trap(); }
};

#endif

inline void launch_rounded_distances(const RoundedDistances& op, const cuda::KernelChain& chain) {
  const Distances pairs{.a = reinterpret_cast<const float*>(op.a),
                        .b = reinterpret_cast<const float*>(op.b),
                        .a_rows = op.a_rows,
                        .b_rows = op.b_rows,
                        .dim = op.dim / 2,
                        .count = op.count,
                        .to = op.to};
  const auto blocks = static_cast<unsigned>(op.count * tiles_of(op.a_rows) * tiles_of(op.b_rows));
  chain.launch(measure_distances<RoundedTerms>, blocks, kTileThreads, 0, pairs);
}

}  // namespace ty::knowledge::gpu
