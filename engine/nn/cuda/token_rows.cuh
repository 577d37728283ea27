#pragma once

// One head's rows of some tokens in shared memory, and their products on tensor cores, in groups of 16 tokens.
//
// In a fragment of results, a thread has the rows lane / 4 and that + 8, and two columns from lane % 4 * 2.

#include "engine/device/cuda/async_copy.cuh"
#include "engine/device/cuda/fragments.cuh"
#include "engine/nn/cuda/launch.cuh"

namespace ty::nn::gpu {

inline constexpr int kGroup = 16;

/// 16 x 16 results, as two fragments of 8 columns.
struct Square {
  float4 halves[2] = {};

  __device__ float& operator[](int at) { return (&halves[at / 4].x)[at % 4]; }
};

/// A group's rows as the left factor of products.
template <int D>
struct OwnRows {
  uint4 steps[D / 16] = {};
};

/// A group's rows of results.
template <int D>
struct ResultRows {
  float4 pieces[D / 8] = {};

  __device__ void scale(float upper, float lower) {
    TY_UNROLL for (float4& piece : pieces) piece = {piece.x * upper, piece.y * upper, piece.z * lower, piece.w * lower};
  }
};

__device__ inline uint32_t pack_pair([[maybe_unused]] float low, [[maybe_unused]] float high) {
  uint32_t pair = 0;
#if __CUDA_ARCH__ >= 800
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
#endif
  return pair;
}

/// Each row is padded, so that eight of them lie in different banks.
template <int D>
struct alignas(16) TokenGroup {
  static constexpr int kPieces = D / 8;
  kernels::Bf16 rows[kGroup][D + 8];

  __device__ const void* lane_row(int step) const {
    return &rows[threadIdx.x % 16][step * 16 + threadIdx.x % 32 / 16 * 8];
  }

  __device__ OwnRows<D> as_own() const {
    OwnRows<D> own;
    TY_UNROLL for (int step = 0; step < D / 16; ++step) own.steps[step] = cuda::load_matrices(lane_row(step));
    return own;
  }

  /// Multiplies each of the warp's own rows with each of these.
  __device__ Square against(const OwnRows<D>& own) const {
    Square to;
    TY_UNROLL for (int step = 0; step < D / 16; ++step) {
      const uint4 b = cuda::load_matrices(lane_row(step));
      cuda::add_bf16_product(to.halves[0], own.steps[step], b.x, b.z);
      cuda::add_bf16_product(to.halves[1], own.steps[step], b.y, b.w);
    }
    return to;
  }

  /// Adds these rows to the warp's results, weighted by `shares`.
  __device__ void mix(ResultRows<D>& to, Square shares) const {
    const uint4 a = {pack_pair(shares[0], shares[1]), pack_pair(shares[2], shares[3]), pack_pair(shares[4], shares[5]),
                     pack_pair(shares[6], shares[7])};
    TY_UNROLL for (int step = 0; step < D / 16; ++step) {
      const uint4 b = cuda::load_transposes(lane_row(step));
      cuda::add_bf16_product(to.pieces[2 * step], a, b.x, b.y);
      cuda::add_bf16_product(to.pieces[2 * step + 1], a, b.z, b.w);
    }
  }

  /// A warp writes the first `count` of its results. They pass through this group, so that whole rows leave at once.
  __device__ void write(kernels::Bf16* to, uint32_t stride, int count, const ResultRows<D>& results) {
    const int lane = threadIdx.x % Warp::kSize;
    __syncwarp();
    TY_UNROLL for (int piece = 0; piece < kPieces; ++piece) {
      const float4 four = results.pieces[piece];
      *reinterpret_cast<uint32_t*>(&rows[lane / 4][8 * piece + lane % 4 * 2]) = pack_pair(four.x, four.y);
      *reinterpret_cast<uint32_t*>(&rows[lane / 4 + 8][8 * piece + lane % 4 * 2]) = pack_pair(four.z, four.w);
    }
    __syncwarp();
    TY_UNROLL for (int pass = 0; pass < kPieces / 2; ++pass) {
      const int row = pass * (Warp::kSize / kPieces) + lane / kPieces, column = lane % kPieces * 8;
      if (row < count)
        *reinterpret_cast<uint4*>(to + row * stride + column) = *reinterpret_cast<const uint4*>(&rows[row][column]);
    }
  }
};

/// A block has a warp for each group of a tile.
template <int D, int kGroups>
struct TokenTile {
  TokenGroup<D> groups[kGroups];

  /// The block starts to copy up to `count` rows, and fills their last group up with zeros.
  __device__ void fetch(const kernels::Bf16* from, uint32_t stride, int count) {
    constexpr int kPieces = D / 8, kRowsAtOnce = kGroups * Warp::kSize / kPieces;
    const int column = threadIdx.x % kPieces * 8, first = threadIdx.x / kPieces;
    TY_UNROLL for (int row = first, pass = 0; pass < kGroups * kGroup / kRowsAtOnce; ++pass, row += kRowsAtOnce) {
      if (pass * kRowsAtOnce >= count) break;
      cuda::start_copy(&groups[0].rows[0][0] + row * (D + 8) + column, from + (row < count ? row * stride + column : 0),
                       row < count);
    }
  }
};

}  // namespace ty::nn::gpu
