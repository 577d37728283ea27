#pragma once

// Both forms of attention give a block up to kBlockTokens tokens of one sequence, for one head. The blocks of one
// further sequence clear the padding's rows.

#include "engine/nn/cuda/launch.cuh"
#include "engine/nn/ops/attention.h"

namespace ty::nn::gpu {

inline constexpr int kBlockTokens = 64;

/// Blocks that share keys and values are neighbours, so that those come from L2.
inline dim3 attention_blocks(const kernels::Attend& op) {
  return (op.sequences + 1) * op.heads * pieces_of(op.longest, kBlockTokens);
}

struct AttentionBlock {
  __device__ explicit AttentionBlock(const kernels::Attend& op)
      : tiles((op.longest + kBlockTokens - 1) / kBlockTokens),
        from(blockIdx.x % tiles * kBlockTokens),
        head(blockIdx.x / tiles % op.heads),
        sequence(blockIdx.x / tiles / op.heads),
        first(op.starts[sequence]),
        length(sequence < op.sequences ? op.starts[sequence + 1] - first : 0) {}

  /// Returns whether the block has no tokens. If it is one of the padding's, it first clears its share of `matrix`.
  template <class T>
  __device__ bool is_idle(const kernels::Attend& op, T* matrix, uint32_t width) const {
    if (matrix != nullptr && sequence == op.sequences) {
      const uint32_t blocks = op.heads * tiles;
      // Eight numbers at a time, where the rows allow it.
      const uint32_t lanes = width % 8 == 0 ? 8 : 1;
      for (uint32_t at = first * width + (blockIdx.x % blocks * blockDim.x + threadIdx.x) * lanes; at < op.rows * width;
           at += blocks * blockDim.x * lanes) {
        lanes == 8 ? kernels::store<T, 8>(matrix, at, {}) : kernels::store<T, 1>(matrix, at, {});
      }
    }
    return from >= length;
  }

  uint32_t tiles;
  /// The block's first token, within its sequence.
  int from;
  uint32_t head, sequence;
  /// The sequence's first row, and its number of tokens.
  int first, length;
};

}  // namespace ty::nn::gpu
