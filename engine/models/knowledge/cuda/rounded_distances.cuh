#pragma once

// RotatE's distances to its negatives, and their gradients, from numbers in bf16, two to a register. Square roots would
// bound both, so they come from halving a number's exponent. That leaves each term within 6%, with no bias, and a sum
// has hundreds of terms. Then the rate of instructions bounds them. Nothing races.

#include <cuda_bf16.h>

#include "engine/device/cuda/fragments.cuh"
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
__device__ __forceinline__ __nv_bfloat162 rough_roots(uint32_t squares) { return pair_in(squares >> 1 & 0x3FFF3FFFU); }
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
struct RoundedTerms {
  static constexpr int kParts = 2;
  static constexpr float kScale = 1;
  __device__ static void add(float&, const Four (&)[2], const Four (&)[2]) { __trap(); }
};
__device__ inline uint32_t weighted_inverse_roots(uint32_t, float, float) { return __trap(), 0; }
__device__ inline float4 short_product(uint2, uint32_t) { return __trap(), float4{}; }

#endif

// The gradient at a is the sum of c (b - a) over all b, where c is the weight over |b - a|. For one column of complex
// numbers, tensor cores give all |b - a|² as |a|² + |b|² - 2 a·b, and then the sums of c b and of c. So a passing
// number is stored as a record: b, |b|² in two parts, and two ones. A block has 8 columns of 128 rows, and a warp 4
// of 32.

inline constexpr int kRoundedRows = 128;
inline constexpr int kRoundedColumns = 8;
inline constexpr int kStageRows = 64;
inline constexpr int kWarpColumns = 4;
inline constexpr uint32_t kOnes = 0x3F803F80;

/// The padding keeps the rows of a matrix on different banks.
struct RoundedStage {
  uint4 own[kRoundedColumns][kRoundedRows + 1];
  uint4 records[kRoundedColumns][kStageRows + 1];
  uint4 weights[kRoundedRows * (kStageRows / 8 + 1)];
};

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

template <bool kTransposed>
__device__ __forceinline__ void add_rounded_gradients(const RoundedDistances& op, RoundedStage& stage) {
  const int part_dim = static_cast<int>(op.dim) / 2, a_rows = static_cast<int>(op.a_rows);
  const int b_rows = static_cast<int>(op.b_rows), lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  const int64_t set = blockIdx.x;
  const int first_row = blockIdx.z / 2 * kRoundedRows, first_column = blockIdx.y * kRoundedColumns;
  if (first_row >= a_rows) return;
  const int warp_row = warp % 4 * 32, warp_column = warp / 4 * kWarpColumns;

  // A thread reads two columns of a row. Past the end it takes the last ones, which are dropped or have no weight.
  const int read_row = threadIdx.x / 4, read_column = threadIdx.x % 4 * 2;
  const auto read = [&](const __nv_bfloat16* values, int row, int rows) {
    const auto* words = reinterpret_cast<const uint32_t*>(
        values + (set * rows + min(row + read_row, rows - 1)) * op.dim + min(first_column + read_column, part_dim - 2));
    return TwoNumbers{__ldg(words), __ldg(words + part_dim / 2)};
  };
  const TwoNumbers own_numbers[2] = {read(op.a, first_row, a_rows), read(op.a, first_row + kStageRows, a_rows)};

  // Weights come eight at a time, and keep the orientation that they have in memory.
  constexpr int kAcross = (kTransposed ? kRoundedRows : kStageRows) / 8;
  constexpr int kFetches = kRoundedRows * kStageRows / 8 / kTileThreads;
  const int weight_row = threadIdx.x / kAcross, weight_eighth = threadIdx.x % kAcross;
  const __nv_bfloat16* const all_weights = op.weights + set * op.a_rows * op.b_rows;
  uint4 next_weights[kFetches];
  TwoNumbers next_numbers;
  const auto fetch = [&](int first) {
    next_numbers = read(op.b, first, b_rows);
    const int height = kTransposed ? b_rows : a_rows, width = kTransposed ? a_rows : b_rows;
    const int x = (kTransposed ? first_row : first) + 8 * weight_eighth;
#pragma unroll
    for (int at = 0; at < kFetches; ++at) {
      const int y = (kTransposed ? first : first_row) + weight_row + at * (kTileThreads / kAcross);
      next_weights[at] = x < width && y < height
                             ? __ldg(reinterpret_cast<const uint4*>(all_weights + int64_t{y} * width + x))
                             : uint4{};
    }
  };
  fetch(0);

  // The left factor that goes with a record is -2 a, two ones, and |a|².
#pragma unroll
  for (int at = 0; at < 4; ++at) {
    const uint32_t number = own_numbers[at / 2][at % 2];
    stage.own[read_column + at % 2][at / 2 * kStageRows + read_row] = {
        cut_to_pair(-2 * lower_of(number), -2 * upper_of(number)), kOnes, square_in_two(number), 0};
  }

  float4 sums[2][kWarpColumns] = {};
  for (int first = 0; first < b_rows; first += kStageRows) {
#pragma unroll
    for (int at = 0; at < 2; ++at)
      stage.records[read_column + at][read_row] = {next_numbers[at], square_in_two(next_numbers[at]), kOnes, 0};
#pragma unroll
    for (int at = 0; at < kFetches; ++at)
      stage.weights[(weight_row + at * (kTileThreads / kAcross)) * (kAcross + 1) + weight_eighth] = next_weights[at];
    __syncthreads();
    if (first + kStageRows < b_rows) fetch(first + kStageRows);
#pragma unroll 1
    for (int passed = 0; passed < kStageRows; passed += 32) {
      uint4 weights[2][2];
#pragma unroll
      for (int at = 0; at < 4; ++at) {
        const int i = warp_row + at / 2 * 16, j = passed + at % 2 * 16;
        weights[at / 2][at % 2] =
            kTransposed ? cuda::load_transposes(
                              &stage.weights[(j + lane / 16 * 8 + lane % 8) * (kAcross + 1) + i / 8 + lane / 8 % 2])
                        : cuda::load_matrices(&stage.weights[(i + lane % 16) * (kAcross + 1) + j / 8 + lane / 16]);
      }
#pragma unroll
      for (int at = 0; at < kWarpColumns; ++at) {
        const uint4 own = cuda::load_matrices(&stage.own[warp_column + at][warp_row + lane]);
        const uint4 records = cuda::load_matrices(&stage.records[warp_column + at][passed + lane]);
        const uint4 transposed = cuda::load_transposes(&stage.records[warp_column + at][passed + lane]);
#pragma unroll
        for (int corner = 0; corner < 4; ++corner) {
          const int i = corner / 2, j = corner % 2;
          const uint2 factor = i == 0 ? uint2{own.x, own.y} : uint2{own.z, own.w};
          const float4 left = short_product(factor, j == 0 ? records.x : records.z);
          const float4 right = short_product(factor, j == 0 ? records.y : records.w);
          const uint4 weight = weights[i][j];
          cuda::add_bf16_product(
              sums[i][at],
              {weighted_inverse_roots(weight.x, left.x, left.y), weighted_inverse_roots(weight.y, left.z, left.w),
               weighted_inverse_roots(weight.z, right.x, right.y), weighted_inverse_roots(weight.w, right.z, right.w)},
              j == 0 ? transposed.x : transposed.z, j == 0 ? transposed.y : transposed.w);
        }
      }
    }
    __syncthreads();
  }

  // Of four lanes, the first has the sum of c b, and the third has the sum of c.
#pragma unroll
  for (int eighth = 0; eighth < 4; ++eighth) {
    float2 gradients[kWarpColumns];
#pragma unroll
    for (int at = 0; at < kWarpColumns; ++at) {
      const float4 both = sums[eighth / 2][at];
      const float2 sum = eighth % 2 == 0 ? float2{both.x, both.y} : float2{both.z, both.w};
      const uint32_t doubled = stage.own[warp_column + at][warp_row + 8 * eighth + lane / 4].x;
      const float half_total = __shfl_down_sync(~0U, sum.x, 2) / 2;
      gradients[at] = {kInverseRootScale * fmaf(lower_of(doubled), half_total, sum.x),
                       kInverseRootScale * fmaf(upper_of(doubled), half_total, sum.y)};
    }
    const int row = first_row + warp_row + 8 * eighth + lane / 4, column = first_column + warp_column;
    float* const to = op.to + (set * op.a_rows + row) * op.dim + column;
#pragma unroll
    for (int at = 0; at < kWarpColumns; at += 2) {
      if (lane % 4 != 0 || row >= a_rows || column + at >= part_dim) continue;
      *reinterpret_cast<float2*>(to + at) = {gradients[at].x, gradients[at + 1].x};
      *reinterpret_cast<float2*>(to + part_dim + at) = {gradients[at].y, gradients[at + 1].y};
    }
  }
}

/// The grid has the sets, the columns, and the rows, of `a` and of `b` in turns.
__global__ void __launch_bounds__(kTileThreads, 2)
    rounded_gradients(const RoundedDistances first_side, const RoundedDistances second_side) {
  __shared__ RoundedStage stage;
  blockIdx.z % 2 == 0 ? add_rounded_gradients<false>(first_side, stage)
                      : add_rounded_gradients<true>(second_side, stage);
}

inline void launch_rounded(const RoundedDistances& op, cudaStream_t stream) {
  if (op.weights == nullptr) {
    const Distances pairs{.a = reinterpret_cast<const float*>(op.a),
                          .b = reinterpret_cast<const float*>(op.b),
                          .a_rows = op.a_rows,
                          .b_rows = op.b_rows,
                          .dim = op.dim / 2,
                          .count = op.count,
                          .to = op.to};
    const auto blocks = static_cast<unsigned>(op.count * tiles_of(op.a_rows) * tiles_of(op.b_rows));
    return measure_distances<RoundedTerms><<<blocks, kTileThreads, 0, stream>>>(pairs);
  }
  const dim3 grid(op.count, tiles_of(op.dim / 2, kRoundedColumns),
                  2 * tiles_of(std::max(op.a_rows, op.b_rows), kRoundedRows));
  rounded_gradients<<<grid, kTileThreads, 0, stream>>>(op.first_side(), op.second_side());
}

}  // namespace ty::knowledge::gpu
