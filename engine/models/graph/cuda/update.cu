// A block trains one tile at a time, and each of its five warps owns 16 of the 80 rows. The rows go to shared memory as
// halves; one tensor-core product scores them and two more give the changes, which are added to the tables.
// Memory traffic bounds it: each row is read once and added to once. Blocks race by design: one may read a row that
// another is adding to, but no addition is lost. Rows wider than a slab of columns are worked through slab by slab.

#include <cuda_fp16.h>
#include <mma.h>

#include "engine/device/cuda/owned.h"
#include "engine/models/graph/cuda/kernels.h"

namespace ty::graph {
namespace {

namespace wmma = nvcuda::wmma;

constexpr int kSide = 16;  // Of a tensor-core fragment.
constexpr int kWarps = kTileRows / kSide;
constexpr int kThreads = 32 * kWarps;
constexpr int kPiece = 32;  // The columns that a warp adds to a row at once: one cache line.
constexpr int kMostBlocks = 4;
constexpr unsigned kAllLanes = 0xFFFFFFFF;
// Paddings that keep the rows of a fragment in different banks.
constexpr int kSlopeStride = kContextRows + 8;
constexpr int kPieceStride = kPiece + 4;

using Sums = wmma::fragment<wmma::accumulator, kSide, kSide, kSide, float>;
template <class Layout>
using Left = wmma::fragment<wmma::matrix_a, kSide, kSide, kSide, half, Layout>;
template <class Layout>
using Right = wmma::fragment<wmma::matrix_b, kSide, kSide, kSide, half, Layout>;

struct alignas(16) RowPlan {
  void* home;
  float step;
  float decay;
};

struct alignas(8) Half4 {
  half2 low, high;
};

template <int kSlab>
struct Shared {
  static constexpr int kRowStride = kSlab + 8;

  alignas(32) half rows[kTileRows][kRowStride];
  alignas(32) half slopes[kWalkNodes][kSlopeStride];
  union {
    alignas(32) float scores[kWalkNodes][kSlopeStride];
    alignas(32) float pieces[kWarps][kSide][kPieceStride];
  };
  RowPlan plans[kTileRows];
  uint32_t partners[kWalkNodes];
};

__device__ int warp() { return threadIdx.x / 32; }
__device__ int lane() { return threadIdx.x % 32; }

/// What a lane holds of a tile. It is fetched a turn ahead, so that row loads need not wait for it.
struct LaneTile {
  uint32_t row;  ///< In its table.
  uint32_t own_node;
  uint32_t starts;

  __device__ uint32_t node() const { return own_node; }
  __device__ uint32_t pairs(int window) const { return partners(starts, lane(), window); }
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
  return launch.residents.row(node);
}
__device__ uint32_t row_of(const Launch<BlockTile>& launch, uint32_t node) { return node / launch.blocks; }

/// Lane i holds walk position i, or negative i in the last warp. Returns the tile's number of pairs.
template <int kSlab, class AnyLaunch, class Lane>
__device__ int plan_rows(Shared<kSlab>& shared, const AnyLaunch& launch, Lane tile, int64_t number) {
  const bool negatives = warp() == kWarps - 1;
  const uint32_t bits = tile.pairs(launch.rule.window);
  int pairs = __popc(bits);
  for (int distance = 16; distance > 0; distance /= 2) pairs += __shfl_xor_sync(kAllLanes, pairs, distance);
  const int copies = __popc(__match_any_sync(kAllLanes, tile.row)) / (negatives ? 2 : 1);
  if (warp() == 0) shared.partners[lane()] = bits;
  if (lane() / kSide == warp() % 2) {
    const int row = warp() * kSide + lane() % kSide;
    auto* table = row < kWalkNodes ? launch.tables.vertex : launch.tables.context;
    shared.plans[row] = {
        table + int64_t{tile.row} * launch.tables.stride,
        launch.rule.step(tile.number(number), copies, launch.tables.presence[tile.node()], row < kWalkNodes),
        launch.rule.decay(row, negatives ? pairs : __popc(bits))};
  }
  return pairs;
}

/// The numbers in 16 bytes, which a lane reads or adds to at once.
template <class Number>
constexpr int kAtOnce = 16 / sizeof(Number);

__device__ void put_halves(half* to, float4 values, const float* /*table*/) {
  *reinterpret_cast<Half4*>(to) = {__floats2half2_rn(values.x, values.y), __floats2half2_rn(values.z, values.w)};
}
__device__ void put_halves(half* to, float4 bits, const Half* /*table*/) { *reinterpret_cast<float4*>(to) = bits; }

template <int kSlab, class Number>
__device__ void load_slab(Shared<kSlab>& shared, const GpuTables<Number>& tables, uint32_t lane_node,
                          int first_column) {
  constexpr int kLanesPerRow = kSlab / kAtOnce<Number>;
  constexpr int kRowsAtOnce = 32 / kLanesPerRow;
  constexpr int kLoads = kSide / kRowsAtOnce;
  constexpr int kInFlight = kLoads < 8 ? kLoads : 8;
  const int column = lane() % kLanesPerRow * kAtOnce<Number>;
  const bool inside = first_column + column < tables.stride;
  const Number* table = (warp() < kWalkNodes / kSide ? tables.vertex : tables.context) + first_column + column;
#pragma unroll
  for (int first = 0; first < kLoads; first += kInFlight) {
    float4 values[kInFlight];
#pragma unroll
    for (int at = 0; at < kInFlight; ++at) {
      const int row = (first + at) * kRowsAtOnce + lane() / kLanesPerRow;
      const uint32_t node = __shfl_sync(kAllLanes, lane_node, warp() % 2 * kSide + row);
      // Past L1, which would not see other blocks' additions.
      values[at] = inside ? __ldcg(reinterpret_cast<const float4*>(table + int64_t{node} * tables.stride)) : float4{};
    }
#pragma unroll
    for (int at = 0; at < kInFlight; ++at) {
      const int row = warp() * kSide + (first + at) * kRowsAtOnce + lane() / kLanesPerRow;
      put_halves(&shared.rows[row][column], values[at], table);
    }
  }
}

/// Each warp of context rows scores them against all 32 vertices, adding to the scores of earlier slabs.
template <int kSlab>
__device__ void score_slab(Shared<kSlab>& shared, bool is_first) {
  const int context = warp() * kSide - kWalkNodes;
  if (context < 0) return;
#pragma unroll
  for (int vertex = 0; vertex < kWalkNodes; vertex += kSide) {
    float* scores = &shared.scores[vertex][context];
    Sums sums;
    wmma::fill_fragment(sums, 0.0F);
    if (!is_first) wmma::load_matrix_sync(sums, scores, kSlopeStride, wmma::mem_row_major);
#pragma unroll
    for (int column = 0; column < kSlab; column += kSide) {
      Left<wmma::row_major> vertices;
      Right<wmma::col_major> contexts;
      wmma::load_matrix_sync(vertices, &shared.rows[vertex][column], shared.kRowStride);
      wmma::load_matrix_sync(contexts, &shared.rows[kWalkNodes + context][column], shared.kRowStride);
      wmma::mma_sync(sums, vertices, contexts, sums);
    }
    wmma::store_matrix_sync(scores, sums, kSlopeStride, wmma::mem_row_major);
  }
}

/// Turns the scores into the loss's slopes, with their sign turned. Returns this thread's part of the loss.
template <int kSlab>
__device__ float compute_slopes(Shared<kSlab>& shared, const UpdateRule& rule) {
  float loss = 0;
  for (int at = threadIdx.x; at < kWalkNodes * kContextRows; at += kThreads) {
    const int row = at / kContextRows;
    const int column = at % kContextRows;
    const uint32_t bits = shared.partners[row];
    const bool negative = column >= kWalkNodes;
    const float weight = negative ? rule.negative_share(__popc(bits)) : static_cast<float>(bits >> column & 1);
    const float margin = negative ? -shared.scores[row][column] : shared.scores[row][column];
    const float miss = __expf(margin < -30 ? 30 : -margin);  // Not fminf, which would hide a NaN from the Runner.
    loss += weight * __logf(1 + miss);
    shared.slopes[row][column] = __float2half(__fdividef((negative ? -weight : weight) * miss, 1 + miss));
  }
  return loss;
}

__device__ void add_to_row(float* home, float4 change) {
#if __CUDA_ARCH__ >= 900
  asm volatile("red.global.add.v4.f32 [%0], {%1, %2, %3, %4};" ::"l"(__cvta_generic_to_global(home)), "f"(change.x),
               "f"(change.y), "f"(change.z), "f"(change.w));
#else
  atomicAdd(home, change.x);
  atomicAdd(home + 1, change.y);
  atomicAdd(home + 2, change.z);
  atomicAdd(home + 3, change.w);
#endif
}

__device__ void add_to_row(Half* home, float4 low, float4 high) {
  const half2 changes[4] = {__floats2half2_rn(low.x, low.y), __floats2half2_rn(low.z, low.w),
                            __floats2half2_rn(high.x, high.y), __floats2half2_rn(high.z, high.w)};
#if __CUDA_ARCH__ >= 900
  const auto* bits = reinterpret_cast<const uint32_t*>(changes);
  asm volatile("red.global.add.noftz.v4.f16x2 [%0], {%1, %2, %3, %4};" ::"l"(__cvta_generic_to_global(home)),
               "r"(bits[0]), "r"(bits[1]), "r"(bits[2]), "r"(bits[3]));
#else
  for (int at = 0; at < 4; ++at) atomicAdd(reinterpret_cast<half2*>(home) + at, changes[at]);
#endif
}

/// The pull on this warp's rows in 32 columns: their slopes times the other side's rows.
template <int kSlab>
__device__ void compute_piece(Shared<kSlab>& shared, int first_column) {
#pragma unroll
  for (int part = 0; part < kPiece; part += kSide) {
    Sums sums;
    wmma::fill_fragment(sums, 0.0F);
    Right<wmma::row_major> others;
    if (warp() < kWalkNodes / kSide) {
#pragma unroll
      for (int context = 0; context < kContextRows; context += kSide) {
        Left<wmma::row_major> slopes;
        wmma::load_matrix_sync(slopes, &shared.slopes[warp() * kSide][context], kSlopeStride);
        wmma::load_matrix_sync(others, &shared.rows[kWalkNodes + context][first_column + part], shared.kRowStride);
        wmma::mma_sync(sums, slopes, others, sums);
      }
    } else {
#pragma unroll
      for (int vertex = 0; vertex < kWalkNodes; vertex += kSide) {
        Left<wmma::col_major> slopes;
        wmma::load_matrix_sync(slopes, &shared.slopes[vertex][warp() * kSide - kWalkNodes], kSlopeStride);
        wmma::load_matrix_sync(others, &shared.rows[vertex][first_column + part], shared.kRowStride);
        wmma::mma_sync(sums, slopes, others, sums);
      }
    }
    wmma::store_matrix_sync(&shared.pieces[warp()][0][part], sums, kPieceStride, wmma::mem_row_major);
  }
}

template <int kSlab, class AnyTile, class Number>
__device__ void move_slab(Shared<kSlab>& shared, const Launch<AnyTile, Number>& launch, int tile, int first_column) {
  constexpr int kLanesPerRow = kPiece / kAtOnce<Number>;
  const int stride = launch.tables.stride;
  const float limit = launch.rule.max_change;
  for (int piece = 0; piece < kSlab && first_column + piece < stride; piece += kPiece) {
    compute_piece(shared, piece);
    __syncwarp();
    const int offset = lane() % kLanesPerRow * kAtOnce<Number>;
    const int column = first_column + piece + offset;
#pragma unroll
    for (int turn = 0; turn < kSide; turn += 32 / kLanesPerRow) {
      if (column >= stride) continue;
      const int own_row = turn + lane() / kLanesPerRow;
      const int row = warp() * kSide + own_row;
      const RowPlan plan = shared.plans[row];
      const auto change = [&](float toward, float value) {
        return fminf(fmaxf(plan.step * (toward - plan.decay * value), -limit), limit);
      };
      const auto changes = [&](int from) -> float4 {
        const float4 pull = *reinterpret_cast<const float4*>(&shared.pieces[warp()][own_row][from]);
        const Half4 old = *reinterpret_cast<const Half4*>(&shared.rows[row][piece + from]);
        return {change(pull.x, __low2float(old.low)), change(pull.y, __high2float(old.low)),
                change(pull.z, __low2float(old.high)), change(pull.w, __high2float(old.high))};
      };
      Number* home = static_cast<Number*>(plan.home) + column;
      if constexpr (std::is_same_v<Number, Half>) {
        add_to_row(home, changes(offset), changes(offset + 4));
      } else if (launch.changes == nullptr) {
        add_to_row(home, changes(offset));
      } else {
        *reinterpret_cast<float4*>(launch.changes + (tile * kTileRows + row) * stride + column) = changes(offset);
      }
    }
    __syncwarp();
  }
}

template <int kSlab, class AnyLaunch>
__global__ void __launch_bounds__(kThreads, kMostBlocks) update_kernel(const __grid_constant__ AnyLaunch launch) {
  __shared__ Shared<kSlab> shared;
  const int last_slab = (launch.tables.stride - 1) / kSlab * kSlab;
  unsigned long long pairs = 0;
  float loss = 0;
  auto next = fetch(launch.tiles[blockIdx.x]);
  for (int tile = blockIdx.x; tile < launch.count; tile += gridDim.x) {
    auto mine = next;
    mine.row = row_of(launch, mine.node());
    if (tile + gridDim.x < launch.count) next = fetch(launch.tiles[tile + gridDim.x]);
    pairs += plan_rows(shared, launch, mine, launch.first_number + tile);
    for (int column = 0; column <= last_slab; column += kSlab) {
      load_slab(shared, launch.tables, mine.row, column);
      __syncthreads();
      score_slab(shared, column == 0);
      __syncthreads();
    }
    loss += compute_slopes(shared, launch.rule);
    // Backward, since the last slab is still here.
    for (int column = last_slab; column >= 0; column -= kSlab) {
      if (column != last_slab) load_slab(shared, launch.tables, mine.row, column);
      __syncthreads();
      move_slab(shared, launch, tile, column);
      __syncthreads();
    }
  }
  for (int distance = 16; distance > 0; distance /= 2) loss += __shfl_xor_sync(kAllLanes, loss, distance);
  if (lane() == 0) atomicAdd(&launch.totals->loss, static_cast<double>(loss));
  if (threadIdx.x == 0) {
    atomicAdd(reinterpret_cast<unsigned long long*>(&launch.totals->pairs), pairs);
    atomicAdd(reinterpret_cast<unsigned long long*>(&launch.totals->loss_pairs), pairs);
  }
}

template <class AnyLaunch>
auto kernel_for(int stride) {
  if (stride <= 32) return update_kernel<32, AnyLaunch>;
  return stride <= 64 ? update_kernel<64, AnyLaunch> : update_kernel<128, AnyLaunch>;
}

template <class AnyLaunch>
void launch_update(const AnyLaunch& launch, cudaStream_t stream) {
  if (launch.count == 0) return;
  const int blocks = std::min(launch.count, launch.rule.parallel_tiles);
  kernel_for<AnyLaunch>(launch.tables.stride)<<<blocks, kThreads, 0, stream>>>(launch);
  cuda::check(cudaGetLastError(), "update_kernel");
}

}  // namespace

int tiles_per_processor(int stride, bool half_rows) {
  const auto fitting = [](auto kernel) {
    int blocks = 0;
    cuda::check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, kThreads, 0), "update_kernel");
    return blocks;
  };
  return half_rows ? fitting(kernel_for<Launch<Tile, Half>>(stride)) : fitting(kernel_for<UpdateLaunch>(stride));
}

void update_tiles(const UpdateLaunch& launch, cudaStream_t stream) { launch_update(launch, stream); }
void update_tiles(const Launch<Tile, Half>& launch, cudaStream_t stream) { launch_update(launch, stream); }
void update_tiles(const Launch<BlockTile>& launch, cudaStream_t stream) { launch_update(launch, stream); }

}  // namespace ty::graph
