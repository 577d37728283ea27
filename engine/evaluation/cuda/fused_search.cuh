#pragma once

// Multiplies queries and items on tensor cores and keeps each query's best, without writing a product to memory.
//
// A float is split into two halves, its upper 11 bits and the next 11. Three products of halves then have about a
// float's precision (Markidis et al., 2018), at several times the speed of a product of floats.

#include <cuda_fp16.h>

#include "engine/device/cuda/fragments.cuh"
#include "engine/evaluation/heaps.h"
#include "engine/evaluation/known_items.h"
#include "engine/evaluation/search_module.h"

namespace ty::cuda {

/// Lays rows out as the registers that the search loads. Each 16 rows by 16 numbers become 64 entries: for each lane
/// the upper halves of a left factor, and then for each lane the lower ones. A strip of rows has all its entries for
/// one step of the depth together. A thread writes one lane's two entries.
struct SplitRows {
  static constexpr int kLanes = 1;
  const float* values;
  int64_t rows;
  int64_t dim;
  float scale;
  int64_t strip_rows;
  uint4* to;

  template <class Team>
  __device__ void operator()(int64_t at, const Team& /*team*/) const {
    const int64_t lane = at % 32, square = at / 32, squares = strip_rows / 16, steps = (dim + 15) / 16;
    const int64_t first_row = (square / (squares * steps) * squares + square % squares) * 16 + lane / 4;
    const int64_t first_column = square / squares % steps * 16 + lane % 4 * 2;
    alignas(16) __half upper[8], lower[8];
#pragma unroll
    for (int part = 0; part < 8; ++part) {
      const int64_t row = first_row + part / 2 % 2 * 8, column = first_column + part / 4 * 8 + part % 2;
      const float value = row < rows && column < dim ? scale * values[row * dim + column] : 0;
      upper[part] = __float2half(value);
      lower[part] = __float2half(value - __half2float(upper[part]));
    }
    to[square * 64 + lane] = *reinterpret_cast<const uint4*>(upper);
    to[square * 64 + 32 + lane] = *reinterpret_cast<const uint4*>(lower);
  }
};

struct FusedSearch {
  static constexpr int kWarpQueries = 32, kThreads = FusedTiles::kQueries;
  /// SplitRows made both, in strips of kWarpQueries and of FusedTiles::kItems.
  const uint4* queries;
  const uint4* items;
  int query_count;
  int item_count;
  int steps;
  uint32_t first_item;
  Heaps heaps;
  KnownItems known;
};

/// A lane holds 32 products of each of four queries, and so do the three lanes beside it.
using Sums = float4[2][FusedTiles::kItems / 8];

__device__ __forceinline__ float product_in(const Sums& sums, int row, int at) {
  const float4& four = sums[row / 2][at / 2];
  return row % 2 == 0 ? (at % 2 == 0 ? four.x : four.y) : (at % 2 == 0 ? four.z : four.w);
}

/// Puts the products above `bars` into the heaps, and raises the bars. After the first tiles there is seldom one.
__device__ __forceinline__ void keep_largest(const FusedSearch& search, const Sums& sums, int first_query,
                                             int first_item, float (&bars)[4]) {
  bool above[4];
#pragma unroll
  for (int row = 0; row < 4; ++row) {
    float largest = -INFINITY;
#pragma unroll
    for (int at = 0; at < 32; ++at) largest = fmaxf(largest, product_in(sums, row, at));
    above[row] = largest > bars[row];
  }
  if (!__any_sync(~0U, above[0] || above[1] || above[2] || above[3])) return;
  float waiting[4][32];
  uint32_t places[4] = {};
#pragma unroll
  for (int row = 0; row < 4; ++row) {
    if (!above[row]) continue;
    uint32_t bits = 0;
#pragma unroll
    for (int at = 0; at < 32; ++at) {
      if (!(product_in(sums, row, at) > bars[row])) continue;
      waiting[row][at] = product_in(sums, row, at);
      bits |= 1U << at;
    }
    places[row] = bits;
  }
  // In each turn the four lanes that share queries work on different ones, so a heap has one writer.
  const Heaps& heaps = search.heaps;
#pragma unroll 1
  for (int turn = 0; turn < 4; ++turn) {
    const int row = (threadIdx.x + turn) % 4, query = first_query + 8 * row;
    for (uint32_t bits = places[row]; bits != 0; bits &= bits - 1) {
      const int at = __ffs(bits) - 1, item = first_item + at / 2 * 8 + at % 2;
      const float score = -waiting[row][at];
      if (item < search.item_count && score < heaps.scores[query * heaps.count] &&
          !search.known.contains(query, search.first_item + item))
        heaps.replace_worst(query, score, search.first_item + item);
    }
    __syncwarp();
  }
#pragma unroll
  for (int row = 0; row < 4; ++row) {
    if (above[row]) bars[row] = -heaps.scores[(first_query + 8 * row) * heaps.count];
  }
}

/// A warp owns 32 queries with their heaps, and its block goes through all items together. The tensor cores bound it:
/// while they work on one step of the depth, the next is loaded.
__global__ void __launch_bounds__(FusedSearch::kThreads) search_fused(const FusedSearch search) {
  constexpr int kThreads = FusedSearch::kThreads, kSquares = FusedTiles::kItems / 16, kStepEntries = 64 * kSquares;
  static_assert(kStepEntries == 2 * kThreads);
  __shared__ uint4 staged[2][kStepEntries];
  const int lane = threadIdx.x % 32, warp = (blockIdx.x * kThreads + threadIdx.x) / 32;
  const int first_query = warp * FusedSearch::kWarpQueries + lane / 4;
  float bars[4];
#pragma unroll
  for (int row = 0; row < 4; ++row) {
    const int query = first_query + 8 * row;
    bars[row] = query < search.query_count ? -search.heaps.scores[query * search.heaps.count] : INFINITY;
  }
  const uint4* queries = search.queries + int64_t{128} * search.steps * warp + lane;
  const uint4* items = search.items + threadIdx.x;
  uint4 left[4];
#pragma unroll
  for (int at = 0; at < 4; ++at) left[at] = queries[32 * at];
  staged[0][threadIdx.x] = items[0];
  staged[0][threadIdx.x + kThreads] = items[kThreads];
  int side = 0;
  for (int item = 0; item < search.item_count; item += FusedTiles::kItems) {
    Sums sums = {};
#pragma unroll 1
    for (int step = 0; step < search.steps; ++step, side ^= 1) {
      __syncthreads();
      const bool last = step + 1 == search.steps;
      if (!last || item + FusedTiles::kItems < search.item_count) items += kStepEntries;
      const uint4 next_items[2] = {__ldcg(items), __ldcg(items + kThreads)};
      uint4 next_left[4];
#pragma unroll
      for (int at = 0; at < 4; ++at) next_left[at] = __ldg(queries + (last ? 0 : 128 * (step + 1)) + 32 * at);
#pragma unroll
      for (int square = 0; square < kSquares; ++square) {
        const uint4 upper = staged[side][64 * square + lane], lower = staged[side][64 * square + 32 + lane];
#pragma unroll
        for (int term = 0; term < 3; ++term) {
          const uint4& right = term == 0 ? lower : upper;
#pragma unroll
          for (int half = 0; half < 2; ++half) {
            const uint4& factor = left[2 * half + (term == 1 ? 1 : 0)];
            add_half_product(sums[half][2 * square], factor, right.x, right.z);
            add_half_product(sums[half][2 * square + 1], factor, right.y, right.w);
          }
        }
      }
      staged[side ^ 1][threadIdx.x] = next_items[0];
      staged[side ^ 1][threadIdx.x + kThreads] = next_items[1];
#pragma unroll
      for (int at = 0; at < 4; ++at) left[at] = next_left[at];
    }
    keep_largest(search, sums, first_query, item + lane % 4 * 2, bars);
  }
}

}  // namespace ty::cuda
