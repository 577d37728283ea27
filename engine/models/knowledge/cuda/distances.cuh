#pragma once

// Distances between many rows, tiled like a matrix product. A block of eight warps takes 32 terms of its sums from
// shared memory at a time, while the next are prefetched. Square roots and instruction issue bound the complex form, so
// unrolling and the block size hardly matter, and additions bound the real form. Nothing races.

#include "engine/device/cuda/chained_launch.cuh"
#include "engine/models/knowledge/backend.h"

namespace ty::knowledge::gpu {

inline constexpr int kTile = 32;
inline constexpr int kWarps = 8;
inline constexpr int kEach = kTile / kWarps;
inline constexpr int kTileThreads = kTile * kWarps;
/// Keeps the rows of a shared tile aligned for wide loads, and on different banks.
inline constexpr int kTileStride = kTile + 4;

__host__ __device__ constexpr int64_t tiles_of(int64_t count, int side = kTile) { return (count + side - 1) / side; }

/// The set and the corner of this block's tile, of results that are `rows` by `columns` in each set.
struct TilePlace {
  int64_t set;
  int64_t row;
  int64_t column;

  /// Division is far quicker in 32 bits.
  __device__ TilePlace(unsigned rows, unsigned columns, unsigned height, unsigned width) {
    const unsigned across = (columns + width - 1) / width, down = (rows + height - 1) / height;
    set = blockIdx.x / across / down;
    row = blockIdx.x / across % down * height;
    column = blockIdx.x % across * width;
  }

  /// Returns a row of this block's set. Past the end it gives the last row, whose results are dropped.
  template <class Number>
  __device__ const Number* row_of(const Number* values, int64_t at, int64_t rows, int64_t dim) const {
    return values + (set * rows + min(at, rows - 1)) * dim;
  }
};

struct alignas(16) Four {
  float at[kEach];
};

/// These take one instruction each. The library's forms take several more, to handle denormal numbers.
__device__ __forceinline__ float root(float value) {
  asm("sqrt.approx.ftz.f32 %0, %0;" : "+f"(value));
  return value;
}
__device__ __forceinline__ float inverse_root(float value) {
  asm("rsqrt.approx.ftz.f32 %0, %0;" : "+f"(value));
  return value;
}

template <int kPartsOfNumber>
struct ExactTerms {
  static constexpr int kParts = kPartsOfNumber;
  static constexpr float kScale = 1;

  __device__ static void add(float& sum, const Four (&a)[2], const Four (&b)[2]) {
#pragma unroll
    for (int term = 0; term < kEach; ++term) {
      const float real = a[0].at[term] - b[0].at[term];
      const float imaginary = a[1].at[term] - b[1].at[term];
      sum += kParts == 1 ? fabsf(real) : root(fmaf(real, real, imaginary * imaginary));
    }
  }
};

/// A block owns 32 by 32 distances. Each pair of warps sums a quarter of the terms, and a thread has 4 by 4 sums.
template <class Terms>
__global__ void __launch_bounds__(kTileThreads, 2) measure_distances(const Distances op) {
  constexpr int kParts = Terms::kParts;
  constexpr int kSlices = kTileThreads / (kWarps * kWarps);
  __shared__ Four terms[2][kParts][kTile][kTileStride / kEach];
  __shared__ float sliced[kSlices][kTile][kTile + kWarps];
  const TilePlace tile(op.a_rows, op.b_rows, kTile, kTile);
  const int lane = threadIdx.x % kTile, warp = threadIdx.x / kTile;
  const int x = threadIdx.x % kWarps, y = threadIdx.x / kWarps % kWarps, slice = threadIdx.x / (kWarps * kWarps);
  const int part_dim = static_cast<int>(op.dim / kParts);
  const float* const corners[2] = {tile.row_of(op.a, tile.row, op.a_rows, op.dim),
                                   tile.row_of(op.b, tile.column, op.b_rows, op.dim)};
  int rows[2][kEach];
#pragma unroll
  for (int i = 0; i < kEach; ++i) {
    rows[0][i] = tile.row_of(op.a, tile.row + warp + kWarps * i, op.a_rows, op.dim) - corners[0];
    rows[1][i] = tile.row_of(op.b, tile.column + warp + kWarps * i, op.b_rows, op.dim) - corners[1];
  }
  float prefetched[2 * kParts * kEach];
  const auto fetch = [&](int column) {
#pragma unroll
    for (int at = 0; at < 2 * kParts * kEach; ++at)
      prefetched[at] =
          column < part_dim ? corners[at % 2][rows[at % 2][at / 2 % kEach] + at / (2 * kEach) * part_dim + column] : 0;
  };
  cuda::await_previous_kernel();
  fetch(lane);
  float sums[kEach][kEach] = {};
  for (int first = 0; first < part_dim; first += kTile) {
    __syncthreads();
#pragma unroll
    for (int at = 0; at < 2 * kParts * kEach; ++at)
      terms[at % 2][at / (2 * kEach)][warp + kWarps * (at / 2 % kEach)][lane / kEach].at[lane % kEach] = prefetched[at];
    __syncthreads();
    fetch(first + kTile + lane);
#pragma unroll 1
    for (int four = slice; four < kTile / kEach; four += kSlices) {
#pragma unroll
      for (int at = 0; at < kEach * kEach; ++at) {
        const int i = at / kEach, j = at % kEach;
        const Four a[2] = {terms[0][0][y + kWarps * i][four], terms[0][kParts - 1][y + kWarps * i][four]};
        const Four b[2] = {terms[1][0][x + kWarps * j][four], terms[1][kParts - 1][x + kWarps * j][four]};
        Terms::add(sums[i][j], a, b);
      }
    }
  }
#pragma unroll
  for (int at = 0; at < kEach * kEach; ++at)
    sliced[slice][y + kWarps * (at / kEach)][x + kWarps * (at % kEach)] = sums[at / kEach][at % kEach];
  __syncthreads();
  for (int row = warp; row < kTile && tile.row + row < op.a_rows && tile.column + lane < op.b_rows; row += kWarps) {
    float sum = 0;
    for (const auto& part : sliced) sum += part[row][lane];
    op.to[(tile.set * op.a_rows + tile.row + row) * op.b_rows + tile.column + lane] = -Terms::kScale * sum;
  }
}

}  // namespace ty::knowledge::gpu
