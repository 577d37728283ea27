// A thread walks one tile. Its reads depend on each other, so their latency bounds it, and many threads hide that.

#include "engine/device/cuda/owned.h"
#include "engine/models/graph/cuda/kernels.h"

namespace ty::graph {
namespace {

constexpr int kThreads = 64;
constexpr int kTileWords = sizeof(Tile) / sizeof(uint32_t);
static_assert(kTileWords % 2 == 1, "An odd length keeps the threads' tiles in different banks");

__global__ void __launch_bounds__(kThreads)
    sample_kernel(const __grid_constant__ Sampler sampler, int64_t first_number, Tile* tiles, int count) {
  __shared__ Tile staged[kThreads];
  const int first = blockIdx.x * kThreads;
  const int mine = min(kThreads, count - first);
  if (threadIdx.x < mine) sampler.fill(first_number + first + threadIdx.x, staged[threadIdx.x]);
  __syncthreads();
  const auto* from = reinterpret_cast<const uint32_t*>(staged);
  auto* to = reinterpret_cast<uint32_t*>(tiles + first);
  for (int word = threadIdx.x; word < mine * kTileWords; word += kThreads) to[word] = from[word];
}

/// A thread packs one group of walks.
__global__ void __launch_bounds__(kThreads) pack_kernel(PackLaunch launch) {
  const int group = walks_per_group(launch.pair.blocks);
  const int first = (blockIdx.x * kThreads + threadIdx.x) * group;
  if (first >= launch.count) return;
  TilePacker(launch.walks + first, min(group, launch.count - first), launch.first_number + first, launch.pair,
             launch.nodes)
      .pack(launch.window, [&](const BlockTile& tile) { launch.tiles[atomicAdd(launch.packed, 1)] = tile; });
}

}  // namespace

void pack_tiles(const PackLaunch& launch, cudaStream_t stream) {
  if (launch.count == 0) return;
  const int walks_a_block = kThreads * walks_per_group(launch.pair.blocks);
  pack_kernel<<<(launch.count + walks_a_block - 1) / walks_a_block, kThreads, 0, stream>>>(launch);
  cuda::check(cudaGetLastError(), "pack_kernel");
}

void sample_tiles(const Sampler& sampler, int64_t first_number, std::span<Tile> tiles, cudaStream_t stream) {
  if (tiles.empty()) return;
  const int count = static_cast<int>(tiles.size());
  sample_kernel<<<(count + kThreads - 1) / kThreads, kThreads, 0, stream>>>(sampler, first_number, tiles.data(), count);
  cuda::check(cudaGetLastError(), "sample_kernel");
}

}  // namespace ty::graph
