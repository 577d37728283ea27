// A thread walks one tile. Its reads depend on each other, so their latency bounds it, and many threads hide that.

#include "engine/device/cuda/owned.h"
#include "engine/models/graph/cuda/kernels.h"

namespace ty::graph {
namespace {

constexpr int kThreads = 64;
constexpr int kTileWords = sizeof(Tile) / sizeof(uint32_t);
static_assert(kTileWords % 2 == 1, "An odd length keeps the threads' tiles in different banks");

__global__ void __launch_bounds__(kThreads)
    sample_kernel(Sampler sampler, int64_t first_number, Tile* tiles, int count) {
  __shared__ Tile staged[kThreads];
  const int first = blockIdx.x * kThreads;
  const int mine = min(kThreads, count - first);
  if (threadIdx.x < mine) sampler.fill(first_number + first + threadIdx.x, staged[threadIdx.x]);
  __syncthreads();
  const auto* from = reinterpret_cast<const uint32_t*>(staged);
  auto* to = reinterpret_cast<uint32_t*>(tiles + first);
  for (int word = threadIdx.x; word < mine * kTileWords; word += kThreads) to[word] = from[word];
}

}  // namespace

void sample_tiles(const Sampler& sampler, int64_t first_number, std::span<Tile> tiles, cudaStream_t stream) {
  if (tiles.empty()) return;
  const int count = static_cast<int>(tiles.size());
  sample_kernel<<<(count + kThreads - 1) / kThreads, kThreads, 0, stream>>>(sampler, first_number, tiles.data(), count);
  cuda::check(cudaGetLastError(), "sample_kernel");
}

}  // namespace ty::graph
