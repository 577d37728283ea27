// Fused attention on tensor cores, after FlashAttention-2 (Dao 2023). A warp owns 16 tokens of one head, and meets the
// rest of their sequence in groups of 16, so that a short text wastes little. The backward pass is two kernels, one for
// the queries and one for the keys and values, and so needs no atomics. With short texts, memory latency bounds them.
//
// Scores are kept in units of log 2.

#include "engine/nn/cuda/attention_grid.cuh"
#include "engine/nn/cuda/kernels.h"
#include "engine/nn/cuda/token_rows.cuh"

namespace ty::nn::gpu {
namespace {

using namespace kernels;

constexpr int kGroups = kBlockTokens / kGroup;
constexpr int kFlashThreads = kGroups * Warp::kSize;
constexpr float kLog2E = M_LOG2E;

__device__ float two_to_the(float x) {
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

/// Both combine the four threads that share a row.
__device__ float row_sum(float value) {
  value += __shfl_xor_sync(~0U, value, 1);
  return value + __shfl_xor_sync(~0U, value, 2);
}
__device__ float row_max(float value) {
  value = fmaxf(value, __shfl_xor_sync(~0U, value, 1));
  return fmaxf(value, __shfl_xor_sync(~0U, value, 2));
}

/// One head's columns of a matrix, from a sequence's first token.
struct Columns {
  Bf16* first;
  uint32_t stride;

  __device__ Bf16* at(int token) const { return first + token * stride; }
};

/// There are two stages, each with a tile of the passing tokens from two matrices. At the start and at the end, the
/// second one holds the block's own tile instead.
template <int D>
using Stages = TokenTile<D, kGroups>[2][2];

/// What a block has of the passing tokens at one time. If it `kIsFull`, no step asks where the sequence ends.
template <int D, bool kIsFull>
struct Stage {
  int index;
  int from;
  int count;
  const TokenGroup<D>* first;
  const TokenGroup<D>* second;

  __device__ bool has_group(int group) const { return kIsFull || group * kGroup < count; }
  __device__ bool has(int token) const { return kIsFull || token - from < count; }
};

/// A thread's place in its block's work. `kExtras` says whether there may be dropout or a relative bias.
template <int D, bool kExtras>
struct Place {
  static constexpr float kScale = kLog2E * (D == 32 ? 0.17677670F : 0.125F);

  __device__ Columns columns(const void* matrix, int parts = 1, int part = 0) const {
    return {static_cast<Bf16*>(const_cast<void*>(matrix)) + (block.first * parts + part) * op.width() + block.head * D,
            parts * op.width()};
  }
  __device__ Columns in(int part) const { return columns(op.qkv, 3, part); }

  /// A warp has own rows of up to two matrices.
  __device__ void fetch_own(int matrix, Columns from) const {
    tiles[1][matrix].fetch(from.at(block.from), from.stride, block.length - block.from);
  }
  __device__ TokenGroup<D>& own(int matrix) const { return tiles[1][matrix].groups[threadIdx.x / Warp::kSize]; }
  __device__ void write(Columns to, const ResultRows<D>& results) const {
    if (works()) own(0).write(to.at(first_own), to.stride, block.length - first_own, results);
  }

  __device__ void fetch_stage(int stage, int from, Columns first, Columns second) const {
    tiles[stage][0].fetch(first.at(from), first.stride, block.length - from);
    tiles[stage][1].fetch(second.at(from), second.stride, block.length - from);
  }
  /// Calls body(stage) over the sequence, while fetch(index, from) brings the next. The first must have arrived, and
  /// the own rows must have been read.
  template <class Fetch, class Body>
  __device__ void each_stage(Fetch fetch, Body body) const {
    const bool has_several = block.length > kBlockTokens;
    if (has_several) __syncthreads();
    for (int from = 0, index = 0; from < block.length; from += kBlockTokens, index ^= 1) {
      const int left = block.length - from;
      if (left > kBlockTokens) fetch(index ^ 1, from + kBlockTokens);
      if (works() && left >= kBlockTokens) {
        body(Stage<D, true>{index, from, kBlockTokens, tiles[index][0].groups, tiles[index][1].groups});
      } else if (works()) {
        body(Stage<D, false>{index, from, left, tiles[index][0].groups, tiles[index][1].groups});
      }
      if (has_several) cuda::await_copies();
    }
  }

  /// Whether the warp has any token.
  __device__ bool works() const { return first_own < block.length; }
  __device__ uint32_t slot(int token) const { return block.head * op.rows + block.first + token; }
  /// Returns a score before its multiplication with kScale.
  __device__ float biased(float product, int query, int key) const {
    return kExtras && op.relative_bias != nullptr ? product + kLog2E / kScale * op.bias(block.head, query, key)
                                                  : product;
  }
  __device__ float kept(int query, int key) const {
    return kExtras ? mask(first_element + query * (op.heads * op.longest) + key) : 1;
  }
  /// Calls body(element, half, other) over a square. The element's own token is `row` + 8 * half.
  template <class Body>
  __device__ void each(int first_other, Body body) const {
    TY_UNROLL for (int at = 0; at < 8; ++at) body(at, at / 2 % 2, first_other + at / 4 * 8 + column + at % 2);
  }

  const Attend& op;
  const AttentionBlock& block;
  Stages<D>& tiles;
  int first_own = block.from + threadIdx.x / Warp::kSize * kGroup;
  int row = first_own + threadIdx.x % Warp::kSize / 4;
  int column = threadIdx.x % 4 * 2;
  DropoutMask mask = kExtras ? op.dropout.mask() : DropoutMask{};
  uint32_t first_element = kExtras ? op.first_element(op.dropout.first_token() + block.first, block.head) : 0;
};

template <int D, bool kExtras>
__device__ void attend_tile(const Attend& op, const Place<D, kExtras>& place) {
  const auto fetch = [&](int stage, int from) { place.fetch_stage(stage, from, place.in(1), place.in(2)); };
  place.fetch_own(0, place.in(0));
  fetch(0, 0);
  cuda::await_copies();
  const OwnRows<D> queries = place.own(0).as_own();
  ResultRows<D> out;
  float top[2] = {-INFINITY, -INFINITY};
  float sum[2] = {};
  place.each_stage(fetch, [&](const auto& stage) {
    Square scores[kGroups];
    float highest[2] = {-INFINITY, -INFINITY};
    TY_UNROLL for (int group = 0; group < kGroups; ++group) {
      if (!stage.has_group(group)) break;
      scores[group] = stage.first[group].against(queries);
      place.each(stage.from + group * kGroup, [&](int at, int half, int key) {
        float& score = scores[group][at];
        score = stage.has(key) ? place.biased(score, place.row + 8 * half, key) : -INFINITY;
        highest[half] = fmaxf(highest[half], score);
      });
    }
    float keep[2];
    TY_UNROLL for (int half = 0; half < 2; ++half) {
      const float higher = fmaxf(top[half], row_max(highest[half]) * place.kScale);
      keep[half] = two_to_the(top[half] - higher);
      top[half] = higher;
      sum[half] *= keep[half];
    }
    out.scale(keep[0], keep[1]);
    TY_UNROLL for (int group = 0; group < kGroups; ++group) {
      if (!stage.has_group(group)) break;
      place.each(stage.from + group * kGroup, [&](int at, int half, int key) {
        const float weight = two_to_the(fmaf(scores[group][at], place.kScale, -top[half]));
        sum[half] += weight;
        scores[group][at] = weight * place.kept(place.row + 8 * half, key);
      });
      stage.second[group].mix(out, scores[group]);
    }
  });
  TY_UNROLL for (int half = 0; half < 2; ++half) {
    sum[half] = row_sum(sum[half]);
    if (place.column == 0 && place.row + 8 * half < place.block.length)
      op.log_sums[place.slot(place.row + 8 * half)] = top[half] + log2f(sum[half]);
  }
  out.scale(1 / sum[0], 1 / sum[1]);
  place.write(place.columns(op.y), out);
}

template <int D, bool kExtras>
__device__ void query_tile_gradients(const Attend& op, const Place<D, kExtras>& place) {
  const auto fetch = [&](int stage, int from) { place.fetch_stage(stage, from, place.in(1), place.in(2)); };
  place.fetch_own(0, place.in(0));
  place.fetch_own(1, place.columns(op.gradient));
  fetch(0, 0);
  // The softmax's gradient needs each query's weighted mean of the weights' gradients, which equals y times dy.
  const int share = place.column / 2 * (D / 4);
  Lanes<Bf16, D / 4> y[2] = {};
  float log_sum[2] = {};
  TY_UNROLL for (int half = 0; half < 2; ++half) {
    const int query = place.row + 8 * half;
    if (query >= place.block.length) break;
    y[half] = load_raw<Bf16, D / 4>(place.columns(op.y).at(query), share);
    log_sum[half] = op.log_sums[place.slot(query)];
  }
  cuda::await_copies();
  float mean[2];
  TY_UNROLL for (int half = 0; half < 2; ++half) {
    const int query = place.row + 8 * half;
    const Pack<D / 4> dy = load<Bf16, D / 4>(place.own(1).rows[query % kGroup], share);
    mean[half] = row_sum(sum_of(each_lane<D / 4>([&](int lane) { return widen(y[half][lane]) * dy[lane]; })));
    if (place.column == 0 && query < place.block.length) op.row_terms[place.slot(query)] = mean[half];
  }
  const OwnRows<D> queries = place.own(0).as_own(), gradients = place.own(1).as_own();
  ResultRows<D> out;
  place.each_stage(fetch, [&](const auto& stage) {
    TY_UNROLL for (int group = 0; group < kGroups; ++group) {
      if (!stage.has_group(group)) break;
      Square scores = stage.first[group].against(queries);
      Square of_weights = stage.second[group].against(gradients);
      place.each(stage.from + group * kGroup, [&](int at, int half, int key) {
        const int query = place.row + 8 * half;
        const float weight =
            stage.has(key) ? two_to_the(fmaf(place.biased(scores[at], query, key), place.kScale, -log_sum[half])) : 0;
        scores[at] = weight * (of_weights[at] * place.kept(query, key) - mean[half]);
      });
      stage.first[group].mix(out, scores);
    }
  });
  out.scale(op.scale(), op.scale());
  place.write(place.columns(op.qkv_gradient, 3, 0), out);
}

template <int D, bool kExtras>
__device__ void key_tile_gradients(const Attend& op, const Place<D, kExtras>& place) {
  __shared__ __align__(16) float2 log_sums_and_means[2][kBlockTokens];
  // The queries past the end have zeros in all of these, and so add nothing.
  const auto fetch = [&](int stage, int from) {
    place.fetch_stage(stage, from, place.in(0), place.columns(op.gradient));
    for (int at = threadIdx.x; at < kBlockTokens; at += blockDim.x) {
      const bool present = from + at < place.block.length;
      const uint32_t slot = place.slot(present ? from + at : 0);
      cuda::start_copy<4>(&log_sums_and_means[stage][at].x, op.log_sums + slot, present);
      cuda::start_copy<4>(&log_sums_and_means[stage][at].y, op.row_terms + slot, present);
    }
  };
  place.fetch_own(0, place.in(1));
  place.fetch_own(1, place.in(2));
  fetch(0, 0);
  cuda::await_copies();
  const OwnRows<D> keys = place.own(0).as_own(), values = place.own(1).as_own();
  ResultRows<D> of_keys, of_values;
  place.each_stage(fetch, [&](const auto& stage) {
    TY_UNROLL for (int group = 0; group < kGroups; ++group) {
      if (!stage.has_group(group)) break;
      Square weights = stage.first[group].against(keys);
      Square of_scores = stage.second[group].against(values);
      place.each(group * kGroup, [&](int at, int half, int in_stage) {
        const int query = stage.from + in_stage, key = place.row + 8 * half;
        const float2 terms = log_sums_and_means[stage.index][in_stage];
        const float weight = two_to_the(fmaf(place.biased(weights[at], query, key), place.kScale, -terms.x));
        const float kept = place.kept(query, key);
        of_scores[at] = weight * (of_scores[at] * kept - terms.y);
        weights[at] = weight * kept;
      });
      stage.first[group].mix(of_keys, of_scores);
      stage.second[group].mix(of_values, weights);
    }
  });
  of_keys.scale(op.scale(), op.scale());
  place.write(place.columns(op.qkv_gradient, 3, 1), of_keys);
  place.write(place.columns(op.qkv_gradient, 3, 2), of_values);
}

template <int D, bool kExtras, AttentionPass kPass>
__global__ void __launch_bounds__(kFlashThreads, D == 64 && kPass == AttentionPass::keys ? 3 : 4)
    by_tiles(const Attend op, const AttentionGrid grid) {
  __shared__ Stages<D> tiles;
  each_tile<Bf16, kPass>(op, grid, [&](const AttentionBlock& block) {
    const Place<D, kExtras> place{op, block, tiles};
    if constexpr (kPass == AttentionPass::forward) attend_tile(op, place);
    if constexpr (kPass == AttentionPass::queries) query_tile_gradients(op, place);
    if constexpr (kPass == AttentionPass::keys) key_tile_gradients(op, place);
    if (block.from + static_cast<int>(grid.turns) * kBlockTokens < block.length) __syncthreads();
  });
}

template <int D, bool kExtras>
void launch_tiles(const Attend& op, const StreamContext& context) {
  const AttentionGrid grid(op);
  const Grid blocks{grid.blocks, kFlashThreads};
  if (op.gradient == nullptr) return launch(by_tiles<D, kExtras, AttentionPass::forward>, blocks, context, op, grid);
  launch(by_tiles<D, kExtras, AttentionPass::queries>, blocks, context, op, grid);
  launch(by_tiles<D, kExtras, AttentionPass::keys>, blocks, context, op, grid);
}

}  // namespace

bool fits_flash(const Attend& op) {
  return op.type == Type::bf16 && (op.head_width == 32 || op.head_width == 64) &&
         has_bf16_products(by_tiles<32, true, AttentionPass::forward>);
}

void attend_flash(const Attend& op, const StreamContext& context) {
  const bool extras = op.dropout.ratio > 0 || op.relative_bias != nullptr;
  if (op.head_width == 32) return extras ? launch_tiles<32, true>(op, context) : launch_tiles<32, false>(op, context);
  extras ? launch_tiles<64, true>(op, context) : launch_tiles<64, false>(op, context);
}

}  // namespace ty::nn::gpu
