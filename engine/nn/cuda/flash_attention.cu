// Fused attention on tensor cores, after FlashAttention-2 (Dao 2023). A warp owns 16 tokens of one head, and meets the
// rest of their sequence in groups of 16, so that a short text wastes little. The backward pass is two kernels, one for
// the queries and one for the keys and values, and so needs no atomics. With short texts, memory latency bounds them.
//
// In a fragment of results, a thread has the rows `row` and `row` + 8, and the columns `column` and `column` + 1.
// Scores are kept in units of log 2.

#include "engine/nn/cuda/attention_grid.cuh"
#include "engine/nn/cuda/kernels.h"

namespace ty::nn::gpu {
namespace {

using namespace kernels;

constexpr int kGroup = 16;
constexpr int kGroups = kBlockTokens / kGroup;
constexpr int kFlashThreads = kGroups * Warp::kSize;
constexpr float kLog2E = M_LOG2E;

using Operand = uint32_t[4];
/// 16 x 16 results, as two fragments of 8 columns.
using Square = float[2][4];

__device__ void multiply_add([[maybe_unused]] float (&to)[4], [[maybe_unused]] const Operand& a,
                             [[maybe_unused]] uint32_t b0, [[maybe_unused]] uint32_t b1) {
#if __CUDA_ARCH__ >= 800
  asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
      : "+f"(to[0]), "+f"(to[1]), "+f"(to[2]), "+f"(to[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
#endif
}

__device__ uint32_t pack_pair([[maybe_unused]] float low, [[maybe_unused]] float high) {
  uint32_t pair = 0;
#if __CUDA_ARCH__ >= 800
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
#endif
  return pair;
}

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

/// A block's tokens in shared memory. Each row is padded, so that eight of them lie in different banks.
template <int D>
struct alignas(16) Tile {
  Bf16 rows[kBlockTokens][D + 8];

  /// Starts to copy `count` rows, and fills their last group up with zeros.
  __device__ void fetch([[maybe_unused]] const Bf16* from, [[maybe_unused]] uint32_t stride,
                        [[maybe_unused]] int count) {
#if __CUDA_ARCH__ >= 800
    constexpr int kPieces = D / 8;
    const int column = threadIdx.x % kPieces * 8;
    TY_UNROLL for (int pass = 0; pass < kBlockTokens * kPieces / kFlashThreads; ++pass) {
      const int row = pass * (kFlashThreads / kPieces) + threadIdx.x / kPieces;
      if (row / kGroup * kGroup >= count) break;
      asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(address(row, column)),
                   "l"(from + (row < count ? row : 0) * stride + column), "r"(row < count ? 16 : 0));
    }
#endif
  }

  __device__ uint32_t address(int row, int column) const { return __cvta_generic_to_shared(&rows[row][column]); }

  /// Reads 16 x 16 numbers as four matrices of 8 x 8: the left ones from the top, and then the right ones.
  template <bool kTransposed = false>
  __device__ void read(Operand& to, int group, int step) const {
    const uint32_t from = address(group * kGroup + threadIdx.x % 16, step * 16 + threadIdx.x % 32 / 16 * 8);
    if constexpr (kTransposed) {
      asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];"
                   : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                   : "r"(from));
    } else {
      asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                   : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                   : "r"(from));
    }
  }

  /// A warp keeps its own rows in registers, since reading shared memory bounds the products.
  using OwnRows = Operand[D / 16];
  __device__ void read_own(OwnRows& to) const {
    TY_UNROLL for (int step = 0; step < D / 16; ++step) read(to[step], threadIdx.x / Warp::kSize, step);
  }

  /// Multiplies each of the warp's own rows with each row of a group.
  __device__ void against(Square& to, const OwnRows& own, int group) const {
    TY_UNROLL for (int at = 0; at < 8; ++at) to[at / 4][at % 4] = 0;
    TY_UNROLL for (int step = 0; step < D / 16; ++step) {
      Operand b;
      read(b, group, step);
      multiply_add(to[0], own[step], b[0], b[2]);
      multiply_add(to[1], own[step], b[1], b[3]);
    }
  }

  /// Adds a group's rows to the warp's results, weighted by `shares`.
  __device__ void mix(float (&to)[D / 8][4], const Square& shares, int group) const {
    const Operand a = {pack_pair(shares[0][0], shares[0][1]), pack_pair(shares[0][2], shares[0][3]),
                       pack_pair(shares[1][0], shares[1][1]), pack_pair(shares[1][2], shares[1][3])};
    TY_UNROLL for (int step = 0; step < D / 16; ++step) {
      Operand b;
      read<true>(b, group, step);
      multiply_add(to[2 * step], a, b[0], b[1]);
      multiply_add(to[2 * step + 1], a, b[2], b[3]);
    }
  }
};

__device__ void await_tiles() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_all;" ::: "memory");
#endif
  __syncthreads();
}

/// A thread's place in its block's work. `kExtras` says whether there may be dropout or a relative bias.
template <int D, bool kExtras>
struct Place {
  __device__ Bf16* at(const void* matrix, int parts, int part, int token) const {
    return static_cast<Bf16*>(const_cast<void*>(matrix)) + ((block.first + token) * parts + part) * op.width() +
           block.head * D;
  }
  __device__ void fetch(Tile<D>& tile, const void* matrix, int parts, int part, int token) const {
    tile.fetch(at(matrix, parts, part, token), parts * op.width(), block.length - token);
  }
  /// Whether the warp has any token.
  __device__ bool works() const {
    return block.from + static_cast<int>(threadIdx.x / Warp::kSize) * kGroup < block.length;
  }
  __device__ uint32_t slot(int token) const { return block.head * op.rows + block.first + token; }
  __device__ float score(float product, int query, int key) const {
    const float scaled = product * (kLog2E * (D == 32 ? 0.17677670F : 0.125F));
    return kExtras && op.relative_bias != nullptr ? scaled + kLog2E * op.bias(block.head, query, key) : scaled;
  }
  __device__ float kept(int query, int key) const {
    return kExtras ? mask(first_element + query * (op.heads * op.longest) + key) : 1;
  }
  /// Calls body(element, half, other) over a square. The element's own token is `row` + 8 * half.
  template <class Body>
  __device__ void each(int first_other, Body body) const {
    TY_UNROLL for (int at = 0; at < 8; ++at) body(at, at / 2 % 2, first_other + at / 4 * 8 + column + at % 2);
  }
  /// Writes the warp's results, each half of its rows with its own factor.
  __device__ void write(void* matrix, int parts, int part, const float (&values)[D / 8][4], float upper,
                        float lower) const {
    TY_UNROLL for (int half = 0; half < 2; ++half) {
      if (row + 8 * half >= block.length) break;
      const float factor = half == 0 ? upper : lower;
      auto* to = reinterpret_cast<uint32_t*>(at(matrix, parts, part, row + 8 * half) + column);
      TY_UNROLL for (int piece = 0; piece < D / 8; ++piece) to[4 * piece] =
          pack_pair(values[piece][2 * half] * factor, values[piece][2 * half + 1] * factor);
    }
  }

  const Attend& op;
  const AttentionBlock& block;
  int row = block.from + threadIdx.x / Warp::kSize * kGroup + threadIdx.x % Warp::kSize / 4;
  int column = threadIdx.x % 4 * 2;
  DropoutMask mask = kExtras ? op.dropout.mask() : DropoutMask{};
  uint32_t first_element = kExtras ? op.first_element(op.dropout.first_token() + block.first, block.head) : 0;
};

__device__ float& element(Square& square, int at) { return square[at / 4][at % 4]; }

template <int D, bool kExtras>
__global__ void __launch_bounds__(kFlashThreads, 4) attend_tiles(const Attend op) {
  __shared__ Tile<D> queries, keys, values;
  const AttentionBlock block(op);
  if (block.is_idle(op, static_cast<Bf16*>(op.y), op.width())) return;
  const Place<D, kExtras> place{op, block};
  place.fetch(queries, op.qkv, 3, 0, block.from);
  float out[D / 8][4] = {};
  float top[2] = {-INFINITY, -INFINITY};
  float sum[2] = {};
  Operand own_queries[D / 16] = {};
  for (int from = 0; from < block.length; from += kBlockTokens) {
    if (from > 0) __syncthreads();
    place.fetch(keys, op.qkv, 3, 1, from);
    place.fetch(values, op.qkv, 3, 2, from);
    await_tiles();
    if (!place.works()) continue;
    if (from == 0) queries.read_own(own_queries);
    Square scores[kGroups];
    float higher[2] = {top[0], top[1]};
    TY_UNROLL for (int group = 0; group < kGroups; ++group) {
      if (from + group * kGroup >= block.length) break;
      keys.against(scores[group], own_queries, group);
      place.each(from + group * kGroup, [&](int at, int half, int key) {
        float& score = element(scores[group], at);
        score = key < block.length ? place.score(score, place.row + 8 * half, key) : -INFINITY;
        higher[half] = fmaxf(higher[half], score);
      });
    }
    TY_UNROLL for (int half = 0; half < 2; ++half) {
      higher[half] = row_max(higher[half]);
      const float keep = two_to_the(top[half] - higher[half]);
      top[half] = higher[half];
      sum[half] *= keep;
      TY_UNROLL for (int at = 0; at < D / 4; ++at) out[at / 2][2 * half + at % 2] *= keep;
    }
    TY_UNROLL for (int group = 0; group < kGroups; ++group) {
      if (from + group * kGroup >= block.length) break;
      place.each(from + group * kGroup, [&](int at, int half, int key) {
        const float weight = two_to_the(element(scores[group], at) - top[half]);
        sum[half] += weight;
        element(scores[group], at) = weight * place.kept(place.row + 8 * half, key);
      });
      values.mix(out, scores[group], group);
    }
  }
  if (!place.works()) return;
  TY_UNROLL for (int half = 0; half < 2; ++half) {
    sum[half] = row_sum(sum[half]);
    if (place.column == 0 && place.row + 8 * half < block.length)
      op.log_sums[place.slot(place.row + 8 * half)] = top[half] + log2f(sum[half]);
  }
  place.write(op.y, 1, 0, out, 1 / sum[0], 1 / sum[1]);
}

template <int D, bool kExtras>
__global__ void __launch_bounds__(kFlashThreads, 4) query_tile_gradients(const Attend op) {
  __shared__ Tile<D> queries, gradients, keys, values;
  const AttentionBlock block(op);
  if (block.is_idle(op, static_cast<Bf16*>(op.qkv_gradient), 3 * op.width())) return;
  const Place<D, kExtras> place{op, block};
  place.fetch(queries, op.qkv, 3, 0, block.from);
  place.fetch(gradients, op.gradient, 1, 0, block.from);
  place.fetch(keys, op.qkv, 3, 1, 0);
  place.fetch(values, op.qkv, 3, 2, 0);
  // The softmax's gradient needs each query's weighted mean of the weights' gradients, which equals y times dy.
  float mean[2] = {};
  float log_sum[2] = {};
  TY_UNROLL for (int half = 0; half < 2; ++half) {
    const int query = place.row + 8 * half;
    if (query < block.length) {
      const Pack<D / 4> y = load<Bf16, D / 4>(place.at(op.y, 1, 0, query), place.column / 2 * (D / 4));
      const Pack<D / 4> dy = load<Bf16, D / 4>(place.at(op.gradient, 1, 0, query), place.column / 2 * (D / 4));
      mean[half] = sum_of(each_lane<D / 4>([&](int lane) { return y[lane] * dy[lane]; }));
      log_sum[half] = op.log_sums[place.slot(query)];
    }
    mean[half] = row_sum(mean[half]);
    if (place.column == 0 && query < block.length) op.row_terms[place.slot(query)] = mean[half];
  }
  float out[D / 8][4] = {};
  Operand own_queries[D / 16] = {}, own_gradients[D / 16] = {};
  for (int from = 0; from < block.length; from += kBlockTokens) {
    if (from > 0) {
      __syncthreads();
      place.fetch(keys, op.qkv, 3, 1, from);
      place.fetch(values, op.qkv, 3, 2, from);
    }
    await_tiles();
    if (from == 0) {
      queries.read_own(own_queries);
      gradients.read_own(own_gradients);
    }
    TY_UNROLL for (int group = 0; group < kGroups; ++group) {
      if (!place.works() || from + group * kGroup >= block.length) break;
      Square scores, of_weights;
      keys.against(scores, own_queries, group);
      values.against(of_weights, own_gradients, group);
      place.each(from + group * kGroup, [&](int at, int half, int key) {
        const int query = place.row + 8 * half;
        const float weight =
            key < block.length ? two_to_the(place.score(element(scores, at), query, key) - log_sum[half]) : 0;
        element(scores, at) = weight * (element(of_weights, at) * place.kept(query, key) - mean[half]);
      });
      keys.mix(out, scores, group);
    }
  }
  place.write(op.qkv_gradient, 3, 0, out, op.scale(), op.scale());
}

template <int D, bool kExtras>
__global__ void __launch_bounds__(kFlashThreads, D == 32 ? 4 : 3) key_tile_gradients(const Attend op) {
  __shared__ Tile<D> queries, gradients, keys, values;
  __shared__ float2 log_sums_and_means[kBlockTokens];
  const AttentionBlock block(op);
  if (block.from >= block.length) return;
  const Place<D, kExtras> place{op, block};
  place.fetch(keys, op.qkv, 3, 1, block.from);
  place.fetch(values, op.qkv, 3, 2, block.from);
  float of_keys[D / 8][4] = {};
  float of_values[D / 8][4] = {};
  Operand own_keys[D / 16] = {}, own_values[D / 16] = {};
  for (int from = 0; from < block.length; from += kBlockTokens) {
    if (from > 0) __syncthreads();
    place.fetch(queries, op.qkv, 3, 0, from);
    place.fetch(gradients, op.gradient, 1, 0, from);
    if (const int query = from + threadIdx.x; threadIdx.x < kBlockTokens) {
      // An infinite sum gives the queries past the end no weight.
      log_sums_and_means[threadIdx.x] = query < block.length
                                            ? float2{op.log_sums[place.slot(query)], op.row_terms[place.slot(query)]}
                                            : float2{INFINITY, 0};
    }
    await_tiles();
    if (from == 0) {
      keys.read_own(own_keys);
      values.read_own(own_values);
    }
    for (int group = 0; group < kGroups && place.works() && from + group * kGroup < block.length; ++group) {
      Square weights, of_scores;
      queries.against(weights, own_keys, group);
      gradients.against(of_scores, own_values, group);
      place.each(from + group * kGroup, [&](int at, int half, int query) {
        const int key = place.row + 8 * half;
        const float2 terms = log_sums_and_means[query - from];
        const float weight = two_to_the(place.score(element(weights, at), query, key) - terms.x);
        const float kept = place.kept(query, key);
        element(of_scores, at) = weight * (element(of_scores, at) * kept - terms.y);
        element(weights, at) = weight * kept;
      });
      queries.mix(of_keys, of_scores, group);
      gradients.mix(of_values, weights, group);
    }
  }
  place.write(op.qkv_gradient, 3, 1, of_keys, op.scale(), op.scale());
  place.write(op.qkv_gradient, 3, 2, of_values, 1, 1);
}

template <int D, bool kExtras>
void launch_tiles(const Attend& op, const StreamContext& context) {
  const Grid grid{attention_blocks(op), kFlashThreads};
  if (op.gradient == nullptr) return launch(attend_tiles<D, kExtras>, grid, context, op);
  launch(query_tile_gradients<D, kExtras>, grid, context, op);
  launch(key_tile_gradients<D, kExtras>, grid, context, op);
}

}  // namespace

bool fits_flash(const Attend& op) {
  return op.type == Type::bf16 && (op.head_width == 32 || op.head_width == 64) &&
         has_bf16_products(attend_tiles<32, true>);
}

void attend_flash(const Attend& op, const StreamContext& context) {
  const bool extras = op.dropout.ratio > 0 || op.relative_bias != nullptr;
  if (op.head_width == 32) return extras ? launch_tiles<32, true>(op, context) : launch_tiles<32, false>(op, context);
  extras ? launch_tiles<64, true>(op, context) : launch_tiles<64, false>(op, context);
}

}  // namespace ty::nn::gpu
