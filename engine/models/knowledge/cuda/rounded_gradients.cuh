#pragma once

// The gradients of rounded_distances.cuh, at both sides in one pass. That at a is the sum of c (b - a) over all b,
// where c is the weight over |b - a|. For one column of complex numbers, tensor cores give all |b - a|² as |a|² + |b|²
// - 2 a·b, and then the sums of c b and of c; with c transposed, they give those at b.
//
// A warp owns one column of one set. It keeps the sums of 256 rows of `b` in registers, while the rows of `a` pass by.
// Shared memory's bandwidth bounds it. Nothing races.

#include "engine/device/cuda/async_copy.cuh"
#include "engine/device/cuda/fragments.cuh"
#include "engine/device/cuda/owned.h"
#include "engine/models/knowledge/cuda/rounded_distances.cuh"

namespace ty::knowledge::gpu {

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800

__device__ __forceinline__ uint32_t weighted_inverse_roots(uint32_t weights, float lower, float upper) {
  return word_of(__hmul2(pair_in(weights), rough_inverse_roots(cut_to_pair(lower, upper))));
}

/// A product of depth 8.
__device__ __forceinline__ float4 short_product(uint2 left, uint32_t right) {
  float4 sums;
  asm("mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%7, %7, %7, %7};"
      : "=f"(sums.x), "=f"(sums.y), "=f"(sums.z), "=f"(sums.w)
      : "r"(left.x), "r"(left.y), "r"(right), "f"(0.0F));
  return sums;
}

#else

// Older cards train with floats.
__device__ inline uint32_t weighted_inverse_roots(uint32_t, float, float) { return __trap(), 0; }
__device__ inline float4 short_product(uint2, uint32_t) { return __trap(), float4{}; }

#endif

/// Returns a number's squared length as the sum of a pair. It is a little too large, so that no |b - a|² rounds to 0.
__device__ __forceinline__ uint32_t square_in_two(uint32_t number) {
  const float real = lower_of(number), imaginary = upper_of(number);
  const float square = fmaf(fmaf(real, real, imaginary * imaginary), 1 + 0x1p-14F, kTinySquare);
  return cut_to_pair(square, square - upper_of(__float_as_uint(square)));
}

/// The real and the imaginary parts of two neighbouring numbers.
struct TwoNumbers {
  uint32_t reals;
  uint32_t imaginaries;

  __device__ uint32_t operator[](int at) const { return __byte_perm(reals, imaginaries, at == 0 ? 0x5410 : 0x7632); }
};

inline constexpr int kHeldRows = 256;
inline constexpr int kPassingRows = 32;
inline constexpr uint32_t kOnes = 0x3F803F80;

/// For each row, the real parts of a block's columns, and then the imaginary ones.
template <int kRows>
using GradientRows = float[kRows][2 * kWarps + 2];

/// A record of `b` is the number, its squared length in two parts, and two ones. One of `a` is -2 times the number, two
/// ones, and its squared length. So the product of two is their squared distance. The padding avoids bank conflicts.
struct GradientStages {
  uint4 b_records[kWarps][kHeldRows + 1];
  uint4 a_records[2][kWarps][kPassingRows + 1];
  GradientRows<kPassingRows> at_a[2];
  union {
    uint4 weights[2][kPassingRows][kHeldRows / 8 + 1];
    GradientRows<kHeldRows> at_b;
  };
};

/// Moves a block's columns between the arrays and shared memory. A thread has two columns of a row.
struct BlockColumns {
  /// Past the end it takes the last ones, which are dropped or have no weight.
  __device__ TwoNumbers read(const __nv_bfloat16* values, int first_row, int rows) const {
    const auto* words = reinterpret_cast<const uint32_t*>(
        values + (set * rows + min(first_row + row, rows - 1)) * op.dim + min(first_column + column, part_dim - 2));
    return {words[0], words[part_dim / 2]};
  }

  __device__ void fetch_weights(uint4 (&to)[kPassingRows][kHeldRows / 8 + 1], int first_a, int first_b) const {
    const int eighth = threadIdx.x % (kHeldRows / 8), b = first_b + 8 * eighth;
#pragma unroll
    for (int at = 0; at < kPassingRows; at += kTileThreads * 8 / kHeldRows) {
      const int in_stage = at + threadIdx.x / (kHeldRows / 8), a = first_a + in_stage;
      const bool present = a < op.a_rows && b < op.b_rows;
      cuda::start_copy(&to[in_stage][eighth], op.weights + (present ? (set * op.a_rows + a) * op.b_rows + b : 0),
                       present);
    }
  }

  template <int kRows>
  __device__ void write(const GradientRows<kRows>& from, float* values, int first_row, int rows, bool adds) const {
    const int part = threadIdx.x / 4 % 2;
    for (int at = threadIdx.x / 8; at < min(kRows, rows - first_row); at += kTileThreads / 8) {
      if (first_column + column >= part_dim) return;
      auto& to = *reinterpret_cast<float2*>(values + (set * rows + first_row + at) * op.dim + part * part_dim +
                                            first_column + column);
      const float2 term = *reinterpret_cast<const float2*>(&from[at][part * kWarps + column]);
      to = adds ? float2{to.x + term.x, to.y + term.y} : term;
    }
  }

  const RoundedDistances& op;
  int64_t set = blockIdx.x;
  int part_dim = static_cast<int>(op.dim) / 2;
  int first_column = blockIdx.y * kWarps;
  int row = threadIdx.x / 4;
  int column = threadIdx.x % 4 * 2;
};

/// Turns the sums of 16 rows into their gradients. Of four lanes, the first has the sum of c times the others' records,
/// and the one at `ones_lane` that of c. A record holds `factor` times its number.
__device__ __forceinline__ void put_gradients(float (*to)[2 * kWarps + 2], float4 sums, const uint4* own_records,
                                              int ones_lane, float own_factor, float others_factor) {
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
#pragma unroll
  for (int half = 0; half < 2; ++half) {
    const float2 sum = half == 0 ? float2{sums.x, sums.y} : float2{sums.z, sums.w};
    const float total = __shfl_down_sync(~0U, sum.x, ones_lane) * (-kInverseRootScale / own_factor);
    if (lane % 4 != 0) continue;
    const int row = 8 * half + lane / 4;
    const uint32_t own = own_records[row].x;
    to[row][warp] = fmaf(lower_of(own), total, sum.x * (kInverseRootScale / others_factor));
    to[row][kWarps + warp] = fmaf(upper_of(own), total, sum.y * (kInverseRootScale / others_factor));
  }
}

/// Adds the terms between the stage's rows of `a` and `count` held rows of `b`.
__device__ __forceinline__ void add_stage(const GradientStages& shared, int stage, int count, float4 (&at_a)[2],
                                          float4 (&at_b)[kHeldRows / 16]) {
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  const uint4 a = cuda::load_matrices(&shared.a_records[stage][warp][lane]);
  const uint4 a_turned = cuda::load_transposes(&shared.a_records[stage][warp][lane]);
#pragma unroll
  for (int first = 0; first < kHeldRows; first += 32) {
    if (first >= count) break;
    const uint4 b = cuda::load_matrices(&shared.b_records[warp][first + lane]);
    const uint4 b_turned = cuda::load_transposes(&shared.b_records[warp][first + lane]);
#pragma unroll
    for (int corner = 0; corner < 4; ++corner) {
      const int i = corner % 2, j = corner / 2;
      const uint4 weight =
          cuda::load_matrices(&shared.weights[stage][16 * i + lane % 16][first / 8 + 2 * j + lane / 16]);
      const uint2 factor = i == 0 ? uint2{a.x, a.y} : uint2{a.z, a.w};
      const float4 left = short_product(factor, j == 0 ? b.x : b.z);
      const float4 right = short_product(factor, j == 0 ? b.y : b.w);
      const uint4 c = {
          weighted_inverse_roots(weight.x, left.x, left.y), weighted_inverse_roots(weight.y, left.z, left.w),
          weighted_inverse_roots(weight.z, right.x, right.y), weighted_inverse_roots(weight.w, right.z, right.w)};
      cuda::add_bf16_product(at_a[i], c, j == 0 ? b_turned.x : b_turned.z, j == 0 ? b_turned.y : b_turned.w);
      cuda::add_bf16_product(
          at_b[first / 16 + j],
          {cuda::transposed(c.x), cuda::transposed(c.z), cuda::transposed(c.y), cuda::transposed(c.w)},
          i == 0 ? a_turned.x : a_turned.z, i == 0 ? a_turned.y : a_turned.w);
    }
  }
}

/// The grid has the sets, and the columns.
__global__ void __launch_bounds__(kTileThreads, 2) rounded_gradients(const RoundedDistances op) {
  extern __shared__ uint4 memory[];
  GradientStages& shared = *reinterpret_cast<GradientStages*>(memory);
  const BlockColumns block{op};
  const int a_rows = static_cast<int>(op.a_rows), b_rows = static_cast<int>(op.b_rows), warp = threadIdx.x / 32;
  const bool reads_a = block.row < kPassingRows;
  const auto put_a_records = [&](int stage, TwoNumbers numbers) {
#pragma unroll
    for (int at = 0; at < 2 && reads_a; ++at) {
      shared.a_records[stage][block.column + at][block.row] = {
          cut_to_pair(-2 * lower_of(numbers[at]), -2 * upper_of(numbers[at])), kOnes, square_in_two(numbers[at]), 0};
    }
  };
  cuda::await_previous_kernel();
  for (int first_b = 0; first_b < b_rows; first_b += kHeldRows) {
    block.fetch_weights(shared.weights[0], 0, first_b);
    TwoNumbers next = block.read(op.a, 0, a_rows);
#pragma unroll
    for (int first = 0; first < kHeldRows; first += kTileThreads / 4) {
      const TwoNumbers numbers = block.read(op.b, first_b + first, b_rows);
#pragma unroll
      for (int at = 0; at < 2; ++at)
        shared.b_records[block.column + at][first + block.row] = {numbers[at], square_in_two(numbers[at]), kOnes, 0};
    }
    put_a_records(0, next);
    cuda::await_copies();

    float4 at_b[kHeldRows / 16] = {};
    for (int first_a = 0, stage = 0; first_a < a_rows; first_a += kPassingRows, stage ^= 1) {
      if (first_a + kPassingRows < a_rows)
        block.fetch_weights(shared.weights[stage ^ 1], first_a + kPassingRows, first_b);
      if (reads_a) next = block.read(op.a, first_a + kPassingRows, a_rows);
      float4 at_a[2] = {};
      // With a constant count, the compiler can interleave all the stage's work.
      b_rows - first_b >= kHeldRows ? add_stage(shared, stage, kHeldRows, at_a, at_b)
                                    : add_stage(shared, stage, b_rows - first_b, at_a, at_b);
#pragma unroll
      for (int i = 0; i < 2; ++i)
        put_gradients(&shared.at_a[stage][16 * i], at_a[i], &shared.a_records[stage][warp][16 * i], 2, -2, 1);
      put_a_records(stage ^ 1, next);
      cuda::await_copies();
      block.write(shared.at_a[stage], op.to, first_a, a_rows, first_b > 0);
    }
#pragma unroll
    for (int j = 0; j < kHeldRows / 16; ++j)
      put_gradients(&shared.at_b[16 * j], at_b[j], &shared.b_records[warp][16 * j], 1, 1, -2);
    __syncthreads();
    block.write(shared.at_b, op.to_b, first_b, b_rows, false);
    __syncthreads();
  }
}

inline void launch_rounded_gradients(const RoundedDistances& op, const cuda::KernelChain& chain) {
  cuda::check(
      cudaFuncSetAttribute(rounded_gradients, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(GradientStages)),
      "cudaFuncSetAttribute");
  const dim3 grid(op.count, tiles_of(op.dim / 2, kWarps));
  chain.launch(rounded_gradients, grid, kTileThreads, sizeof(GradientStages), op);
}

}  // namespace ty::knowledge::gpu
