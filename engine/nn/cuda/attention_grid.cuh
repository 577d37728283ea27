#pragma once

// Both forms of attention cut a sequence into tiles of kBlockTokens tokens. For one head, a sequence has as many blocks
// as one of the mean length has tiles, and they take its tiles in turns. The first blocks clear the padding's rows.

#include <algorithm>

#include "engine/nn/cuda/launch.cuh"
#include "engine/nn/ops/attention.h"

namespace ty::nn::gpu {

inline constexpr int kBlockTokens = 64;

/// The backward pass is one kernel for the queries, and then one for the keys and values.
enum class AttentionPass { forward, queries, keys };

/// Blocks that share keys and values are neighbours, so that those come from L2.
struct AttentionGrid {
  static constexpr uint32_t kPaddingBlocks = 64;

  explicit AttentionGrid(const kernels::Attend& op)
      : turns(std::max(pieces_of(std::min(op.rows / std::max(op.sequences, 1U), op.longest), kBlockTokens), 1U)),
        blocks(kPaddingBlocks + op.sequences * op.heads * turns),
        by_turns(turns),
        by_heads(op.heads) {}

  uint32_t turns;
  uint32_t blocks;
  kernels::Divisor by_turns, by_heads;
};

/// A block's present tile.
struct AttentionBlock {
  /// The tile's first token, within its sequence.
  int from;
  uint32_t head;
  /// The sequence's first row, and its number of tokens.
  int first, length;
};

/// Calls body(block) for each of the block's tiles.
template <class T, AttentionPass kPass, class Body>
__device__ void each_tile(const kernels::Attend& op, const AttentionGrid& grid, Body body) {
  constexpr uint32_t kPadding = AttentionGrid::kPaddingBlocks;
  if (blockIdx.x < kPadding) {
    if (kPass == AttentionPass::keys) return;
    void* const matrix = kPass == AttentionPass::forward ? op.y : op.qkv_gradient;
    const uint32_t width = (kPass == AttentionPass::forward ? 1 : 3) * op.width();
    // Eight numbers at a time, where the rows allow it.
    const uint32_t lanes = width % 8 == 0 ? 8 : 1;
    for (uint32_t at = op.starts[op.sequences] * width + (blockIdx.x * blockDim.x + threadIdx.x) * lanes;
         at < op.rows * width; at += kPadding * blockDim.x * lanes) {
      lanes == 8 ? kernels::store<T, 8>(matrix, at, {}) : kernels::store<T, 1>(matrix, at, {});
    }
    return;
  }
  // The last rows come first, since the kernel before has left them in L2.
  const uint32_t number = grid.blocks - 1 - blockIdx.x, of_head = number / grid.by_turns,
                 sequence = of_head / grid.by_heads;
  const int first = op.starts[sequence];
  AttentionBlock block{.from = static_cast<int>(grid.turns - 1 - (number - of_head * grid.turns)) * kBlockTokens,
                       .head = of_head - sequence * op.heads,
                       .first = first,
                       .length = op.starts[sequence + 1] - first};
  for (; block.from < block.length; block.from += grid.turns * kBlockTokens) body(block);
}

}  // namespace ty::nn::gpu
