// Products of small matrices on tensor cores, straight from memory. Its latency bounds them, so they are spread wide: a
// warp has 16 x 16 results, or a share of their depth. Nothing races.

#include "engine/device/cuda/fragments.cuh"
#include "engine/nn/cuda/kernels.h"
#include "engine/nn/cuda/launch.cuh"

namespace ty::nn::gpu {
namespace {

constexpr int kSide = 16;
constexpr int kWarps = kThreads / 32;
/// The products whose factors a warp asks for before it waits.
constexpr int kAtOnce = 4;

/// The left factor, or the transpose of the right one. One of its steps is 1.
struct Factor {
  const kernels::Bf16* numbers;
  int lines, line_step, depth_step;

  bool lies_in_words() const { return line_step * depth_step % 2 == 0; }

  /// Two lines' numbers at `at` and the next depth. Both `line` and `at` are even.
  template <bool kWords>
  __device__ uint2 square(int line, int at, int depth) const {
    const auto read = [&]<class T>(T absent, int next_line, int next) -> uint32_t {
      const kernels::Bf16* from = numbers + ((line + next_line) * line_step + (at + next) * depth_step);
      return line + next_line < lines && at + next < depth ? *reinterpret_cast<const T*>(from) : absent;
    };
    if constexpr (kWords) {
      const bool along = depth_step == 1;
      const uint32_t first = read(uint32_t{0}, 0, 0), second = read(uint32_t{0}, along, !along);
      return {__byte_perm(first, second, along ? 0x3210 : 0x5410), __byte_perm(first, second, along ? 0x7654 : 0x7632)};
    } else {
      const auto word = [&](int of) { return read(uint16_t{0}, of, 0) | read(uint16_t{0}, of, 1) << 16; };
      return {word(0), word(1)};
    }
  }

  /// This lane's part of 16 x 16 numbers. The even lines come first.
  template <bool kWords>
  __device__ uint4 part(int first_line, int first, int depth) const {
    const int line = first_line + threadIdx.x % 32 / 4 * 2, at = first + threadIdx.x % 4 * 2;
    const uint2 near = square<kWords>(line, at, depth), far = square<kWords>(line, at + 8, depth);
    return {near.x, near.y, far.x, far.y};
  }
};

/// `sharers` warps share a tile of results. It is a power of two.
template <bool kWords>
__global__ void __launch_bounds__(kThreads, 2) multiply_tiles(const Factor a, const Factor b, int depth, int sharers,
                                                              const Epilogue epilogue, const kernels::Destination to) {
  __shared__ float shared[kWarps][kSide * kSide];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int tile = (blockIdx.x * kWarps + warp) / sharers, across = (b.lines + kSide - 1) / kSide;
  const int row = tile / across * kSide, column = tile % across * kSide;
  const int own_column = column + lane % kSide;
  const float shift = epilogue.shift != nullptr && own_column < b.lines ? epilogue.shift[own_column] : 0;
  float4 sums[2] = {};
  for (int first = warp % sharers * kSide; first < depth; first += kAtOnce * sharers * kSide) {
    uint4 left[kAtOnce], right[kAtOnce];
    TY_UNROLL for (int at = 0; at < kAtOnce; ++at) {
      left[at] = a.part<kWords>(row, first + at * sharers * kSide, depth);
      right[at] = b.part<kWords>(column, first + at * sharers * kSide, depth);
    }
    TY_UNROLL for (int at = 0; at < kAtOnce; ++at) {
      cuda::add_bf16_product(sums[0], left[at], right[at].x, right[at].z);
      cuda::add_bf16_product(sums[1], left[at], right[at].y, right[at].w);
    }
  }
  TY_UNROLL for (int at = 0; at < 8; ++at) {
    shared[warp][(lane / 4 * 2 + at / 2 % 2) * kSide + lane % 4 * 4 + at % 2 * 2 + at / 4] = (&sums[at / 4].x)[at % 4];
  }
  __syncthreads();
  for (int at = warp % sharers * 32 + lane; at < kSide * kSide; at += 32 * sharers) {
    float sum = shift;
    for (int other = 0; other < sharers; ++other) sum += shared[warp / sharers * sharers + other][at];
    if (row + at / kSide < a.lines && own_column < b.lines)
      to.put((row + at / kSide) * b.lines + own_column, epilogue.relu && sum < 0 ? 0 : sum);
  }
}

}  // namespace

bool is_small(const kernels::MatMul& op) {
  const int64_t lengths[] = {op.a_transposed ? op.rows : op.depth, op.b_transposed ? op.depth : op.columns, op.columns};
  const int64_t tiles = int64_t{pieces_of(op.rows, kSide)} * pieces_of(op.columns, kSide);
  return op.a.type == kernels::Type::bf16 && op.to.array.type == op.a.type && !op.bias && op.depth <= 2048 &&
         tiles * pieces_of(op.depth, kSide) <= 8192 &&
         std::ranges::any_of(lengths, [](int64_t length) { return length % 8 != 0; }) &&
         has_bf16_products(multiply_tiles<true>);
}

std::optional<Epilogue> epilogue_of(const kernels::MatMul& op, const Kernel& next) {
  const auto* step = std::get_if<kernels::ApplyChannels>(&next);
  const void* const result = op.to.array.data;
  if (step == nullptr || op.to.add || step->x != result || step->y != result || step->rows != op.rows ||
      step->channels != op.columns || step->by.scale != nullptr || step->residual != nullptr) {
    return std::nullopt;
  }
  return Epilogue{step->by.shift, step->relu};
}

void multiply_small(const kernels::MatMul& op, const Epilogue& epilogue, const StreamContext& context) {
  const int depth = op.depth;
  const auto factor = [&](kernels::Array array, int lines, bool depth_first) {
    return Factor{static_cast<const kernels::Bf16*>(array.data), lines, depth_first ? 1 : depth,
                  depth_first ? lines : 1};
  };
  const int sharers = std::min<uint32_t>(kWarps, std::bit_ceil(pieces_of(depth, kAtOnce * kSide)));
  const uint32_t tiles = pieces_of(op.rows, kSide) * pieces_of(op.columns, kSide);
  const Factor a = factor(op.a, op.rows, op.a_transposed), b = factor(op.b, op.columns, !op.b_transposed);
  launch(a.lies_in_words() && b.lies_in_words() ? multiply_tiles<true> : multiply_tiles<false>,
         {pieces_of(tiles * sharers, kWarps)}, context, a, b, depth, sharers, epilogue, op.to);
}

}  // namespace ty::nn::gpu
