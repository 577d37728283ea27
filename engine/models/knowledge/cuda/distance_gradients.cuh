#pragma once

// The gradients of a weighted sum of distances. A block has eight columns of numbers in up to 256 rows of `a`, and a
// thread keeps eight of those rows in registers while all rows of `b` pass by. A number is complex, or two real ones.
// The rate of instructions bounds it. Nothing races.

#include "engine/models/knowledge/cuda/distances.cuh"

namespace ty::knowledge::gpu {

inline constexpr int kBlockColumns = 8;
inline constexpr int kOwnRows = 8;
inline constexpr int kBlockRows = kTileThreads / kBlockColumns * kOwnRows;
/// The rows of `b` that are in shared memory at once.
inline constexpr int kPassing = kTileThreads / (2 * kBlockColumns);

/// Adds one term's gradient at a to `own`, and its gradient at b to `other`.
template <int kParts>
__device__ __forceinline__ void add_gradient(float2 a, float2 b, float weight, float2& own, float2& other) {
  float2 gap = {b.x - a.x, b.y - a.y};
  if constexpr (kParts == 1) gap = {copysignf(1, gap.x), copysignf(1, gap.y)};
  if constexpr (kParts == 2) weight *= inverse_root(fmaf(gap.x, gap.x, fmaf(gap.y, gap.y, kTinySquare)));
  own = {fmaf(weight, gap.x, own.x), fmaf(weight, gap.y, own.y)};
  other = {fmaf(-weight, gap.x, other.x), fmaf(-weight, gap.y, other.y)};
}

/// With kBoth, the block must have all rows of `a`, and reuses its square roots for the gradients at `b`.
template <int kParts, bool kBoth>
__global__ void __launch_bounds__(kTileThreads, 2) distance_gradients(const Distances op) {
  __shared__ float2 others[kPassing][kBlockColumns];
  __shared__ Four weights[kPassing][kBlockRows / kEach + 1];
  __shared__ float b_gradients[kPassing][kTileThreads + 16];
  const TilePlace tile(op.a_rows, op.dim, kBlockRows, 2 * kBlockColumns);
  const int lane = threadIdx.x % 32, column = threadIdx.x % kBlockColumns, group = threadIdx.x / kBlockColumns;
  // Returns where that part of this thread's number lies in a row, or -1 if it is past the end.
  const auto place_of = [&](int part) -> int {
    const int part_dim = op.dim / kParts;
    const int at = tile.column / kParts + column + (kParts == 1 ? part * kBlockColumns : 0);
    return at >= part_dim ? -1 : at + (kParts == 2 ? part * part_dim : 0);
  };
  const auto read = [](const float* row, int place) { return place < 0 ? 0 : __ldg(row + place); };

  // For the passing rows, a thread looks after one part of a number, and after a weight of every 16th row of `a`.
  const int passing = group / 2, part = group % 2, own_place = place_of(part);
  const int weighed = threadIdx.x % kPassing;
  const int64_t row_step = op.weights_transposed ? 1 : op.b_rows, other_step = op.weights_transposed ? op.a_rows : 1;
  const int rows_left = min(op.a_rows - tile.row - passing, int64_t{kBlockRows});
  const float* const own_weights = op.weights + tile.set * op.a_rows * op.b_rows + (tile.row + passing) * row_step;
  float prefetched, prefetched_weights[kBlockRows / kPassing];
  const auto fetch = [&](int64_t first) {
    prefetched = read(tile.row_of(op.b, first + passing, op.b_rows, op.dim), own_place);
    const int rows = first + weighed < op.b_rows ? rows_left : 0;
    const float* from = own_weights + (first + weighed) * other_step;
#pragma unroll
    for (int at = 0; at < kBlockRows / kPassing; ++at, from += kPassing * row_step)
      prefetched_weights[at] = at * kPassing < rows ? __ldg(from) : 0;
  };
  fetch(0);
  float2 own[kOwnRows], sums[kOwnRows] = {};
#pragma unroll
  for (int at = 0; at < kOwnRows; ++at) {
    const float* row = tile.row_of(op.a, tile.row + group * kOwnRows + at, op.a_rows, op.dim);
    own[at] = {read(row, place_of(0)), read(row, place_of(1))};
  }

  const auto pass_rows = [&] {
#pragma unroll 4
    for (int other = 0; other < kPassing; ++other) {
      const float2 number = others[other][column];
      const Four weight[2] = {weights[other][2 * group], weights[other][2 * group + 1]};
      float2 gradient = {};
#pragma unroll
      for (int at = 0; at < kOwnRows; ++at)
        add_gradient<kParts>(own[at], number, weight[at / kEach].at[at % kEach], sums[at], gradient);
      // Of two neighbouring groups, each adds up one part.
      if (kBoth)
        b_gradients[other][threadIdx.x] = (part == 0 ? gradient.x : gradient.y) +
                                          __shfl_xor_sync(~0U, part == 0 ? gradient.y : gradient.x, kBlockColumns);
    }
  };
  // A warp has as many rows as lanes.
  const bool idle = tile.row + threadIdx.x - lane >= op.a_rows;
  for (int other = 0; kBoth && idle && other < kPassing; ++other) b_gradients[other][threadIdx.x] = 0;

  for (int64_t first = 0; first < op.b_rows; first += kPassing) {
    (&others[passing][column].x)[part] = prefetched;
#pragma unroll
    for (int at = 0; at < kBlockRows / kPassing; ++at)
      weights[weighed][at * kPassing / kEach + passing / kEach].at[passing % kEach] = prefetched_weights[at];
    __syncthreads();
    if (first + kPassing < op.b_rows) fetch(first + kPassing);
    if (!idle) pass_rows();
    __syncthreads();
    if (!kBoth || own_place < 0 || first + passing >= op.b_rows) continue;
    float sum = 0;
#pragma unroll
    for (int at = 0; at < kTileThreads; at += 2 * kBlockColumns)
      sum += b_gradients[passing][at + lane % (2 * kBlockColumns)];
    op.to_b[(tile.set * op.b_rows + first + passing) * op.dim + own_place] = sum;
  }
#pragma unroll
  for (int at = 0; at < 2 * kOwnRows; ++at) {
    const int64_t row = tile.row + group * kOwnRows + at / 2;
    if (row < op.a_rows && place_of(at % 2) >= 0)
      op.to[(tile.set * op.a_rows + row) * op.dim + place_of(at % 2)] = at % 2 == 0 ? sums[at / 2].x : sums[at / 2].y;
  }
}

}  // namespace ty::knowledge::gpu
