// Products of small matrices on tensor cores, straight from memory. Its latency bounds them, so they are spread wide: a
// warp has 16 x 16 results, or a share of their depth. Nothing races.

#include "engine/device/cuda/fragments.cuh"
#include "engine/models/network/cuda/kernels.h"
#include "engine/models/network/cuda/launch.cuh"

namespace ty::network::gpu {
namespace {

constexpr int kSide = 16;
constexpr int kWarps = kThreads / 32;
/// The products whose factors a warp asks for before it waits.
constexpr int kAtOnce = 4;

/// The left factor, or the transpose of the right one.
struct Factor {
  const ops::Bf16* numbers;
  int lines, line_step, depth_step;

  /// This lane's part of 16 x 16 numbers.
  __device__ uint4 part(int first_line, int first, int depth) const {
    const auto number = [&](int line, int at) -> uint32_t {
      line += first_line + threadIdx.x % 32 / 4;
      at += first + threadIdx.x % 4 * 2;
      return line < lines && at < depth ? numbers[line * line_step + at * depth_step].bits : 0;
    };
    const auto word = [&](int line, int at) { return number(line, at) | number(line, at + 1) << 16; };
    return {word(0, 0), word(8, 0), word(0, 8), word(8, 8)};
  }
};

/// `sharers` warps share a tile of results. It is a power of two.
__global__ void __launch_bounds__(kThreads, 2)
    multiply_tiles(const Factor a, const Factor b, int depth, int sharers, const ops::Target to) {
  __shared__ float shared[kWarps][kSide * kSide];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int tile = (blockIdx.x * kWarps + warp) / sharers, across = (b.lines + kSide - 1) / kSide;
  const int row = tile / across * kSide, column = tile % across * kSide;
  float4 sums[2] = {};
  for (int first = warp % sharers * kSide; first < depth; first += kAtOnce * sharers * kSide) {
    uint4 left[kAtOnce], right[kAtOnce];
    TY_UNROLL for (int at = 0; at < kAtOnce; ++at) {
      left[at] = a.part(row, first + at * sharers * kSide, depth);
      right[at] = b.part(column, first + at * sharers * kSide, depth);
    }
    TY_UNROLL for (int at = 0; at < kAtOnce; ++at) {
      cuda::add_bf16_product(sums[0], left[at], right[at].x, right[at].z);
      cuda::add_bf16_product(sums[1], left[at], right[at].y, right[at].w);
    }
  }
  TY_UNROLL for (int at = 0; at < 8; ++at) {
    shared[warp][(lane / 4 + at / 2 % 2 * 8) * kSide + at / 4 * 8 + lane % 4 * 2 + at % 2] = (&sums[at / 4].x)[at % 4];
  }
  __syncthreads();
  for (int at = warp % sharers * 32 + lane; at < kSide * kSide; at += 32 * sharers) {
    float sum = 0;
    for (int other = 0; other < sharers; ++other) sum += shared[warp / sharers * sharers + other][at];
    if (row + at / kSide < a.lines && column + at % kSide < b.lines)
      to.put((row + at / kSide) * b.lines + column + at % kSide, sum);
  }
}

}  // namespace

bool is_small(const ops::Multiply& op) {
  const int64_t lengths[] = {op.a_transposed ? op.rows : op.depth, op.b_transposed ? op.depth : op.columns, op.columns};
  const int64_t tiles = int64_t{pieces_of(op.rows, kSide)} * pieces_of(op.columns, kSide);
  return op.a.type == ops::Type::bf16 && op.depth <= 2048 && tiles * pieces_of(op.depth, kSide) <= 8192 &&
         std::ranges::any_of(lengths, [](int64_t length) { return length % 8 != 0; }) &&
         has_bf16_products(multiply_tiles);
}

void multiply_small(const ops::Multiply& op, const Lane& lane) {
  const int depth = op.depth;
  const auto factor = [&](ops::Array array, int lines, bool depth_first) {
    return Factor{static_cast<const ops::Bf16*>(array.data), lines, depth_first ? 1 : depth, depth_first ? lines : 1};
  };
  const int sharers = std::min<uint32_t>(kWarps, std::bit_ceil(pieces_of(depth, kAtOnce * kSide)));
  const uint32_t tiles = pieces_of(op.rows, kSide) * pieces_of(op.columns, kSide);
  launch(multiply_tiles, {pieces_of(tiles * sharers, kWarps)}, lane, factor(op.a, op.rows, op.a_transposed),
         factor(op.b, op.columns, !op.b_transposed), depth, sharers, op.to);
}

}  // namespace ty::network::gpu
