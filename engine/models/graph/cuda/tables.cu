// Element-wise work on the tables. A thread owns a number or four, and memory bandwidth bounds it.

#include <cuda_fp16.h>

#include "engine/device/cuda/owned.h"
#include "engine/models/graph/cuda/kernels.h"

namespace ty::graph {
namespace {

constexpr int kThreads = 256;

unsigned blocks_for(size_t threads) { return static_cast<unsigned>((threads + kThreads - 1) / kThreads); }

__device__ int64_t thread_number() { return int64_t{blockIdx.x} * kThreads + threadIdx.x; }

__device__ float on_grid(float value) { return rintf(value * 0x1p19F) * 0x1p-19F; }

template <class Number>
struct alignas(4 * sizeof(Number)) Quad {
  Number a, b, c, d;
};

template <class Number>
__global__ void initial_kernel(uint64_t seed, int dim, int row_quads, Quad<Number>* vertex, int64_t quads) {
  const int64_t at = thread_number();
  if (at >= quads) return;
  float values[4];
  initial_values(seed, at / row_quads, static_cast<int>(at % row_quads), dim, values);
  vertex[at] = {values[0], values[1], values[2], values[3]};
}

__global__ void narrow_kernel(const float* from, half* to, int dim, int stride, int64_t count) {
  const int64_t at = thread_number();
  if (at < count) to[at / dim * stride + at % dim] = from[at];
}

__global__ void widen_kernel(const half* from, float* to, int dim, int stride, int64_t count) {
  const int64_t at = thread_number();
  if (at < count) to[at] = from[at / dim * stride + at % dim];
}

__global__ void round_kernel(float* values, int64_t count) {
  const int64_t at = thread_number();
  if (at < count) values[at] = on_grid(values[at]);
}

__global__ void add_kernel(UpdateLaunch launch) {
  const int stride = launch.tables.stride;
  const auto at = static_cast<int>(thread_number());
  if (at >= launch.count * kTileRows * stride) return;
  const int row = at / stride % kTileRows;
  const uint32_t node = launch.tiles[at / stride / kTileRows].nodes[row < kWalkNodes ? row : row - kWalkNodes];
  float* table = row < kWalkNodes ? launch.tables.vertex : launch.tables.context;
  atomicAdd(table + int64_t{node} * stride + at % stride, on_grid(launch.changes[at]));
}

__global__ void merge_kernel(MergeRule rule, float* table, int64_t count, int stride, const float* frequency,
                             RowRange baseline, const float* before) {
  const int64_t at = thread_number();
  if (at >= count) return;
  const int64_t row = at / stride;
  const float old = baseline.has(row) ? before[at - baseline.first * stride] : 0;
  table[at] = rule.term(table[at], old, rule.weight(frequency[row]));
}

template <class Number>
void launch_initial(uint64_t seed, int dim, int stride, void* vertex, size_t quads, cudaStream_t stream) {
  initial_kernel<<<blocks_for(quads), kThreads, 0, stream>>>(seed, dim, stride / 4, static_cast<Quad<Number>*>(vertex),
                                                             quads);
  cuda::check(cudaGetLastError(), "initial_kernel");
}

}  // namespace

void write_merge_terms(const MergeRule& rule, std::span<float> table, int stride, const float* frequency,
                       RowRange baseline, const float* before, cudaStream_t stream) {
  merge_kernel<<<blocks_for(table.size()), kThreads, 0, stream>>>(rule, table.data(), table.size(), stride, frequency,
                                                                  baseline, before);
  cuda::check(cudaGetLastError(), "merge_kernel");
}

void fill_initial_values(uint64_t seed, int dim, int stride, std::span<float> vertex, cudaStream_t stream) {
  launch_initial<float>(seed, dim, stride, vertex.data(), vertex.size() / 4, stream);
}

void fill_initial_values(uint64_t seed, int dim, int stride, std::span<Half> vertex, cudaStream_t stream) {
  launch_initial<half>(seed, dim, stride, vertex.data(), vertex.size() / 4, stream);
}

void narrow_rows(std::span<const float> from, Half* to, int dim, int stride, cudaStream_t stream) {
  narrow_kernel<<<blocks_for(from.size()), kThreads, 0, stream>>>(from.data(), reinterpret_cast<half*>(to), dim, stride,
                                                                  from.size());
  cuda::check(cudaGetLastError(), "narrow_kernel");
}

void widen_rows(const Half* from, std::span<float> to, int dim, int stride, cudaStream_t stream) {
  widen_kernel<<<blocks_for(to.size()), kThreads, 0, stream>>>(reinterpret_cast<const half*>(from), to.data(), dim,
                                                               stride, to.size());
  cuda::check(cudaGetLastError(), "widen_kernel");
}

void round_to_grid(std::span<float> values, cudaStream_t stream) {
  round_kernel<<<blocks_for(values.size()), kThreads, 0, stream>>>(values.data(), values.size());
  cuda::check(cudaGetLastError(), "round_kernel");
}

void add_changes(const UpdateLaunch& launch, cudaStream_t stream) {
  add_kernel<<<blocks_for(size_t{kTileRows} * launch.count * launch.tables.stride), kThreads, 0, stream>>>(launch);
  cuda::check(cudaGetLastError(), "add_kernel");
}

}  // namespace ty::graph
