// A block trains one tile at a time, and each of its five warps owns 16 of the 80 rows. The rows go to shared memory as
// halves; one tensor-core product gives the logits and two more the changes, which are added to the tables. Blocks race
// by design: one may read a row that another is adding to, but no addition is lost. Rows wider than a slab of columns
// are worked through slab by slab.
//
// Memory traffic bounds it: each row is read once and added to once, and the rows lie at random, so L2 serves at most a
// quarter of them. On an H100 the arithmetic adds only 5% to that time, and prefetching into L2 does not pay.

#include <cuda_fp16.h>

#include "engine/device/cuda/fragments.cuh"
#include "engine/device/cuda/owned.h"
#include "engine/models/graph/cuda/kernels.h"

namespace ty::graph {
namespace {

constexpr int kSide = 16;  // A tensor-core product's left factor has this many rows and columns.
constexpr int kWarps = kTileRows / kSide;
constexpr int kVertexWarps = kWalkNodes / kSide;
constexpr int kThreads = 32 * kWarps;
constexpr int kMostBlocks = 4;
/// A multiprocessor has at most this many bytes of rows in flight. More are slower, likely because they outgrow L2.
constexpr int kMostRowBytes = 128 << 10;
constexpr unsigned kAllLanes = 0xFFFFFFFF;

/// Each word holds two halves. The padding keeps the rows of a matrix in different banks.
template <int kSlab>
struct Shared {
  alignas(16) uint32_t rows[kTileRows][kSlab / 2 + 4];
  alignas(16) uint32_t gradients[kContextRows][kWalkNodes / 2 + 4];
  uint32_t window_mask[kWalkNodes];
};

/// The step sizes and weight decays of the two rows that a lane has a part of in a product.
struct RowPlans {
  float step[2];
  float decay[2];
};

__device__ uint32_t word_of(float low, float high) {
  const half2 pair = __floats2half2_rn(low, high);
  uint32_t word = 0;
  memcpy(&word, &pair, sizeof word);
  return word;
}

__device__ half2 pair_of(uint32_t word) {
  half2 pair;
  memcpy(static_cast<void*>(&pair), &word, sizeof word);
  return pair;
}

__device__ int warp() { return threadIdx.x / 32; }
__device__ int lane() { return threadIdx.x % 32; }
/// Which of the tile's rows this lane has a part of.
__device__ int own_row(int half) { return warp() * kSide + half * 8 + lane() / 4; }
/// Lane i knows about walk position i, or in the last warp about negative i.
template <class Value>
__device__ Value of_row(Value value, int row) {
  return __shfl_sync(kAllLanes, value, row % 32);
}
/// For global memory, the eight lanes of two neighbouring rows take 128 bytes of the one row and then of the other:
/// taking 64 bytes of each at once is a tenth slower. So a lane accesses four rows, and one half of each cache line.
__device__ int accessed_row(int turn) { return (own_row(turn / 2) & ~1) + turn % 2; }
__device__ int line_half() { return lane() / 4 % 2; }

/// What a lane holds of a tile. It is fetched one iteration ahead, so that row loads need not wait for it.
struct LaneTile {
  uint32_t row;  ///< The node's row in its table.
  uint32_t own_node;
  uint32_t starts;

  __device__ uint32_t node() const { return own_node; }
  __device__ uint32_t pairs(int window) const { return window_mask(starts, lane(), window); }
  __device__ int64_t number(int64_t in_launch) const { return in_launch; }
};

struct LaneBlockTile {
  uint32_t row;
  uint32_t own_node;
  uint32_t own_pairs;
  int64_t own_number;

  __device__ uint32_t node() const { return own_node; }
  __device__ uint32_t pairs(int /*window*/) const { return own_pairs; }
  __device__ int64_t number(int64_t /*in_launch*/) const { return own_number; }
};

__device__ LaneTile fetch(const Tile& tile) {
  return {0, tile.nodes[warp() == kWarps - 1 ? kWalkNodes + lane() % kNegatives : lane()], tile.starts};
}

/// The last warp holds the vertices' pairs, of which it needs only the total.
__device__ LaneBlockTile fetch(const BlockTile& tile) {
  const int side = warp() / 2 * kWalkNodes;
  const uint32_t node = tile.nodes[side + (warp() == kWarps - 1 ? lane() % kNegatives : lane())];
  return {0, node, tile.pairs[side % (2 * kWalkNodes) + lane()], tile.number};
}

template <class Number>
__device__ uint32_t row_of(const Launch<Tile, Number>& launch, uint32_t node) {
  return launch.active.row(node);
}
__device__ uint32_t row_of(const Launch<BlockTile>& launch, uint32_t node) { return node / launch.blocks; }

/// Finds the steps and the decays, and returns the tile's number of pairs.
template <class Lane>
__device__ int plan_rows(RowPlans& plans, const UpdateRule& rule, Lane tile, uint32_t bits, int64_t number,
                         float frequency) {
  const bool negatives = warp() == kWarps - 1;
  int pairs = __popc(bits);
  for (int distance = 16; distance > 0; distance /= 2) pairs += __shfl_xor_sync(kAllLanes, pairs, distance);
  const int copies = __popc(__match_any_sync(kAllLanes, tile.row)) / (negatives ? 2 : 1);
  const float step = rule.step(tile.number(number), copies, frequency, warp() < kVertexWarps);
  const float decay = rule.decay(warp() * kSide, negatives ? pairs : __popc(bits));
#pragma unroll
  for (int half = 0; half < 2; ++half) {
    plans.step[half] = of_row(step, own_row(half));
    plans.decay[half] = of_row(decay, own_row(half));
  }
  return pairs;
}

/// A lane reads or adds to 16 bytes at once. These are the numbers in them, and the shared words that those make.
template <class Number>
constexpr int kAtOnce = 16 / sizeof(Number);
template <class Number>
constexpr int kWords = kAtOnce<Number> / 2;

template <class Number>
struct RowAddresses {
  __device__ RowAddresses(const GpuTables<Number>& tables, uint32_t row) : stride(tables.stride) {
#pragma unroll
    for (int turn = 0; turn < 4; ++turn)
      rows[turn] =
          (warp() < kVertexWarps ? tables.vertex : tables.context) + int64_t{of_row(row, accessed_row(turn))} * stride;
  }

  Number* rows[4];
  int stride;
};

/// Where this lane's 16 bytes of a cache line start in the slab.
template <class Number>
__device__ int column_of(int line) {
  return (8 * line + lane() % 8) * kAtOnce<Number>;
}

/// The words of one load go to neighbouring 8 x 8 matrices. That shuffles the columns of all rows alike, and the
/// products then leave each lane with the changes for 16 neighbouring bytes.
template <int kSlab, class Number>
__device__ void load_slab(Shared<kSlab>& shared, const RowAddresses<Number>& addresses, int first_column) {
  constexpr int kLoads = 4 * kSlab / (8 * kAtOnce<Number>);
  uint32_t words[kLoads][kWords<Number>];
#pragma unroll
  for (int at = 0; at < kLoads; ++at) {
    const int column = first_column + column_of<Number>(at % (kLoads / 4));
    const auto* from = reinterpret_cast<const float4*>(addresses.rows[at / (kLoads / 4)] + column);
    // The load bypasses L1, which would not see other blocks' additions.
    const float4 bits = column < addresses.stride ? __ldcg(from) : float4{};
    if constexpr (std::is_same_v<Number, Half>) {
      memcpy(words[at], &bits, sizeof bits);
    } else {
      words[at][0] = word_of(bits.x, bits.y);
      words[at][1] = word_of(bits.z, bits.w);
    }
  }
  __syncthreads();
#pragma unroll
  for (int at = 0; at < kLoads; ++at) {
    uint32_t* to =
        &shared.rows[accessed_row(at / (kLoads / 4))][(at % (kLoads / 4) * 2 + line_half()) * kWords<Number> * 4];
#pragma unroll
    for (int word = 0; word < kWords<Number>; ++word) to[4 * word + lane() % 4] = words[at][word];
  }
  __syncthreads();
}

/// Loads this warp's rows, in the 16 columns that start at that word.
template <int kSlab>
__device__ uint4 own_matrices(const Shared<kSlab>& shared, int word) {
  return cuda::load_matrices(&shared.rows[kSide * warp() + lane() % 16][4 * (word + lane() / 16)]);
}

/// The logits of a warp's context rows against all 32 vertices.
using Logits = float4[kWalkNodes / 8];

template <int kSlab>
__device__ void add_logits(Logits& logits, const Shared<kSlab>& shared) {
#pragma unroll
  for (int word = 0; word < kSlab / 8; word += 2) {
    const uint4 left = own_matrices(shared, word);
#pragma unroll
    for (int eight = 0; eight < kWalkNodes / 8; eight += 2) {
      const uint4 right =
          cuda::load_matrices(&shared.rows[8 * (eight + lane() / 16) + lane() % 8][4 * (word + lane() / 8 % 2)]);
      cuda::add_half_product(logits[eight], left, right.x, right.y);
      cuda::add_half_product(logits[eight + 1], left, right.z, right.w);
    }
  }
}

/// Stores the loss's negative gradient at each logit in shared memory. Returns this thread's part of the loss.
template <int kSlab>
__device__ float store_gradients(Shared<kSlab>& shared, const Logits& logits, const UpdateRule& rule) {
  const bool negative = warp() == kWarps - 1;
  float loss = 0;
  const auto gradient_of = [&](float logit, int context, uint32_t bits) {
    const float weight = negative ? rule.negative_share(__popc(bits)) : static_cast<float>(bits >> context & 1);
    const float margin = negative ? -logit : logit;
    const float odds = __expf(margin < -30 ? 30 : -margin);  // fminf would hide a NaN from the Runner.
    loss += weight * __logf(1 + odds);
    return __fdividef((negative ? -weight : weight) * odds, 1 + odds);
  };
#pragma unroll
  for (int eight = 0; eight < kWalkNodes / 8; ++eight) {
    const int word = 4 * eight + lane() % 4;
    const uint32_t bits[2] = {shared.window_mask[2 * word], shared.window_mask[2 * word + 1]};
    const int upper = own_row(0) - kWalkNodes, lower = upper + 8;
    const float4 of = logits[eight];
    shared.gradients[upper][word] = word_of(gradient_of(of.x, upper, bits[0]), gradient_of(of.y, upper, bits[1]));
    shared.gradients[lower][word] = word_of(gradient_of(of.z, lower, bits[0]), gradient_of(of.w, lower, bits[1]));
  }
  return loss;
}

// Adding a vector in one instruction needs compute capability 9.0, and PTX 8.1, which came with CUDA 12.1.
#define TY_HAS_VECTOR_RED (__CUDA_ARCH__ >= 900 && (__CUDACC_VER_MAJOR__ > 12 || __CUDACC_VER_MINOR__ >= 1))

__device__ void add_to_row(float* address, uint4 change) {
#if TY_HAS_VECTOR_RED
  asm volatile("red.global.add.v4.f32 [%0], {%1, %2, %3, %4};" ::"l"(__cvta_generic_to_global(address)),
               "f"(__uint_as_float(change.x)), "f"(__uint_as_float(change.y)), "f"(__uint_as_float(change.z)),
               "f"(__uint_as_float(change.w)));
#else
  for (int at = 0; at < 4; ++at) atomicAdd(address + at, __uint_as_float((&change.x)[at]));
#endif
}

__device__ void add_to_row(Half* address, uint4 change) {
#if TY_HAS_VECTOR_RED
  asm volatile("red.global.add.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};" ::"l"(__cvta_generic_to_global(address)),
               "r"(change.x), "r"(change.y), "r"(change.z), "r"(change.w));
#else
  for (int at = 0; at < 4; ++at) atomicAdd(reinterpret_cast<half2*>(address) + at, pair_of((&change.x)[at]));
#endif
}

/// This warp's negative gradients at the logits, as the left factors of the products that update its rows.
template <bool kVertices>
struct Gradients {
  static constexpr int kDepth = (kVertices ? kContextRows : kWalkNodes) / kSide;

  template <int kSlab>
  __device__ explicit Gradients(const Shared<kSlab>& shared) {
#pragma unroll
    for (int at = 0; at < kDepth; ++at) {
      factors[at] =
          kVertices ? cuda::load_transposes(
                          &shared.gradients[kSide * at + lane() / 16 * 8 + lane() % 8][8 * warp() + lane() / 8 % 2 * 4])
                    : cuda::load_matrices(
                          &shared.gradients[kSide * warp() - kWalkNodes + lane() % 16][8 * at + lane() / 16 * 4]);
    }
  }

  /// Adds the gradients times the other side's rows, in the 16 columns that start at that word.
  template <int kSlab>
  __device__ void add_descents(float4 (&descents)[2], const Shared<kSlab>& shared, int word) const {
#pragma unroll
    for (int at = 0; at < kDepth; ++at) {
      const uint4 others = cuda::load_transposes(
          &shared.rows[(kVertices ? kWalkNodes : 0) + kSide * at + lane() % 16][4 * (word + lane() / 16)]);
      cuda::add_half_product(descents[0], factors[at], others.x, others.y);
      cuda::add_half_product(descents[1], factors[at], others.z, others.w);
    }
  }

  uint4 factors[kDepth];
};

/// Computes the changes to 16 bytes of each of a lane's two rows, starting at that word.
template <class Number, int kSlab, bool kVertices>
__device__ void find_changes(uint4 (&changes)[2], const Shared<kSlab>& shared, const Gradients<kVertices>& gradients,
                             const RowPlans& plans, float limit, int first_word) {
#pragma unroll
  for (int word = 0; word < kWords<Number>; word += 2) {
    float4 descents[2] = {};
    gradients.add_descents(descents, shared, first_word + word);
    const uint4 olds = own_matrices(shared, first_word + word);
#pragma unroll
    for (int matrix = 0; matrix < 4; ++matrix) {
      const int half = matrix % 2;
      const auto change = [&](float descent, float value) {
        return fminf(fmaxf(plans.step[half] * (descent - plans.decay[half] * value), -limit), limit);
      };
      const float2 old = __half22float2(pair_of((&olds.x)[matrix]));
      const float* descent = &descents[matrix / 2].x + 2 * half;
      const float low = change(descent[0], old.x), high = change(descent[1], old.y);
      uint32_t* to = &changes[half].x;
      if constexpr (std::is_same_v<Number, Half>) {
        to[word + matrix / 2] = word_of(low, high);
      } else {
        to[matrix / 2 * 2] = __float_as_uint(low);
        to[matrix / 2 * 2 + 1] = __float_as_uint(high);
      }
    }
  }
}

template <bool kVertices, int kSlab, class AnyTile, class Number>
__device__ void update_slab(const Shared<kSlab>& shared, const RowAddresses<Number>& addresses, const RowPlans& plans,
                            const Launch<AnyTile, Number>& launch, int tile, int first_column) {
  const Gradients<kVertices> gradients(shared);
#pragma unroll
  for (int line = 0; line < kSlab / (8 * kAtOnce<Number>); ++line) {
    uint4 changes[2][2];
#pragma unroll
    for (int part = 0; part < 2; ++part)
      find_changes<Number>(changes[part], shared, gradients, plans, launch.rule.max_change,
                           (2 * line + part) * kWords<Number>);
    const int column = first_column + column_of<Number>(line);
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      const uint4 kept = line_half() == 0 ? changes[0][half] : changes[1][half];
      uint4 swapped = line_half() == 0 ? changes[1][half] : changes[0][half];
#pragma unroll
      for (int at = 0; at < 4; ++at) (&swapped.x)[at] = __shfl_xor_sync(kAllLanes, (&swapped.x)[at], 4);
#pragma unroll
      for (int turn = 2 * half; turn < 2 * half + 2; ++turn) {
        const uint4 change = turn % 2 == line_half() ? kept : swapped;
        if (column >= addresses.stride) continue;
        if (std::is_same_v<Number, Half> || launch.changes == nullptr) {
          add_to_row(addresses.rows[turn] + column, change);
        } else {
          *reinterpret_cast<uint4*>(launch.changes + (tile * kTileRows + accessed_row(turn)) * addresses.stride +
                                    column) = change;
        }
      }
    }
  }
}

/// Only wide rows have more than one slab.
template <int kSlab, bool kWide, class AnyTile, class Number>
__global__ void __launch_bounds__(kThreads, kMostBlocks)
    update_kernel(const __grid_constant__ Launch<AnyTile, Number> launch) {
  __shared__ Shared<kSlab> shared;
  const int stride = launch.tables.stride;
  const int last_slab = kWide ? (stride - 1) / kSlab * kSlab : 0;
  unsigned long long pairs = 0;
  float loss = 0;
  auto next = fetch(launch.tiles[blockIdx.x]);
  for (int tile = blockIdx.x; tile < launch.count; tile += gridDim.x) {
    auto mine = next;
    mine.row = row_of(launch, mine.node());
    if (tile + gridDim.x < launch.count) next = fetch(launch.tiles[tile + gridDim.x]);
    const float frequency = launch.tables.frequency[mine.node()];
    const uint32_t bits = mine.pairs(launch.rule.window);
    if (warp() == 0) shared.window_mask[lane()] = bits;
    const RowAddresses<Number> addresses(launch.tables, mine.row);
    Logits logits = {};
    for (int column = 0; column <= last_slab; column += kSlab) {
      load_slab(shared, addresses, column);
      if (warp() >= kVertexWarps) add_logits(logits, shared);
    }
    if (warp() >= kVertexWarps) loss += store_gradients(shared, logits, launch.rule);
    RowPlans plans;
    pairs += plan_rows(plans, launch.rule, mine, bits, launch.first_number + tile, frequency);
    __syncthreads();
    // The slabs are updated in reverse, since the last one is still in shared memory.
    for (int column = last_slab; column >= 0; column -= kSlab) {
      if (column != last_slab) load_slab(shared, addresses, column);
      warp() < kVertexWarps ? update_slab<true>(shared, addresses, plans, launch, tile, column)
                            : update_slab<false>(shared, addresses, plans, launch, tile, column);
    }
  }
  for (int distance = 16; distance > 0; distance /= 2) loss += __shfl_xor_sync(kAllLanes, loss, distance);
  if (lane() == 0 && warp() >= kVertexWarps) atomicAdd(&launch.totals->loss, static_cast<double>(loss));
  if (threadIdx.x == 0) {
    atomicAdd(reinterpret_cast<unsigned long long*>(&launch.totals->pairs), pairs);
    atomicAdd(reinterpret_cast<unsigned long long*>(&launch.totals->loss_pairs), pairs);
  }
}

template <class AnyTile, class Number>
auto kernel_for(int stride) {
  constexpr int kLine = 8 * kAtOnce<Number>;
  if (stride <= kLine) return update_kernel<kLine, false, AnyTile, Number>;
  if (stride <= 64) return update_kernel<64, false, AnyTile, Number>;
  return stride <= 128 ? update_kernel<128, false, AnyTile, Number> : update_kernel<128, true, AnyTile, Number>;
}

template <class AnyTile, class Number>
void launch_update(const Launch<AnyTile, Number>& launch, cudaStream_t stream) {
  if (launch.count == 0) return;
  const int blocks = std::min(launch.count, launch.rule.parallel_tiles);
  kernel_for<AnyTile, Number>(launch.tables.stride)<<<blocks, kThreads, 0, stream>>>(launch);
  cuda::check(cudaGetLastError(), "update_kernel");
}

}  // namespace

int tiles_per_processor(int stride, bool half_rows) {
  const auto fitting = [&](auto kernel) {
    int blocks = 0;
    cuda::check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, kThreads, 0), "update_kernel");
    return std::min(blocks, std::max(3, kMostRowBytes / (kTileRows * stride * (half_rows ? 2 : 4))));
  };
  return half_rows ? fitting(kernel_for<Tile, Half>(stride)) : fitting(kernel_for<Tile, float>(stride));
}

void update_tiles(const UpdateLaunch& launch, cudaStream_t stream) { launch_update(launch, stream); }
void update_tiles(const Launch<Tile, Half>& launch, cudaStream_t stream) { launch_update(launch, stream); }
void update_tiles(const Launch<BlockTile>& launch, cudaStream_t stream) { launch_update(launch, stream); }

}  // namespace ty::graph
