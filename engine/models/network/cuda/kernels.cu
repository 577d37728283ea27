// One kernel for each form of op. Memory bounds them all, so a thread takes 16 bytes of neighbouring channels.
// No sum uses atomics: blocks leave partial sums, which a second kernel adds in a fixed order.

#include <algorithm>

#include "engine/device/cuda/owned.h"
#include "engine/models/network/cuda/kernels.h"
#include "engine/models/network/engine.h"

namespace ty::network::gpu {
namespace {

using namespace ops;

constexpr uint32_t kThreads = 256;

uint32_t pieces_of(uint64_t count, uint64_t piece) { return (count + piece - 1) / piece; }

template <class Op>
__global__ void __launch_bounds__(kThreads) by_element(const Op op) {
  const uint32_t at = blockIdx.x * kThreads + threadIdx.x;
  if (at < op.count) op(at);
}

template <class T, int V, class Op>
__global__ void __launch_bounds__(kThreads) by_channels(const Op op) {
  const uint32_t packs = op.channels / V;
  const uint32_t at = blockIdx.x * kThreads + threadIdx.x;
  if (at < op.rows * packs) op.template at<T, V>(at / packs, at % packs * V);
}

/// Lets a sum over rows run as a sum of one channel.
template <class Op>
struct OneChannel {
  Op op;
  uint32_t rows;
  uint32_t channels = 1;

  template <class T, int V>
  __device__ Sums<Pack<1>> terms(uint32_t row, uint32_t) const {
    const Sums<float> term = op.term(row);
    return {{term.first}, {term.second}};
  }
  __device__ void finish(uint32_t, Sums<double> sums) const { op.finish(sums); }
};

/// A block has blockDim.x packs of channels and every gridDim.y-th band of rows. Alone in its column, it finishes too.
template <class T, int V, class Op>
__global__ void __launch_bounds__(kThreads, 4) sum_channels(const Op op, Sums<float>* partial) {
  __shared__ float shared[2 * V][kThreads];
  const uint32_t channel = (blockIdx.x * blockDim.x + threadIdx.x) * V;
  const uint32_t thread = threadIdx.y * blockDim.x + threadIdx.x;
  Sums<Pack<V>> sums;
  if (channel < op.channels) {
#pragma unroll 2
    for (uint32_t row = blockIdx.y * blockDim.y + threadIdx.y; row < op.rows; row += gridDim.y * blockDim.y) {
      const Sums<Pack<V>> terms = op.template terms<T, V>(row, channel);
      TY_UNROLL for (int lane = 0; lane < V; ++lane) {
        sums.first[lane] += terms.first[lane];
        sums.second[lane] += terms.second[lane];
      }
    }
  }
  TY_UNROLL for (int lane = 0; lane < V; ++lane) {
    shared[lane][thread] = sums.first[lane];
    shared[V + lane][thread] = sums.second[lane];
  }
  for (uint32_t half = kThreads / 2; half >= blockDim.x; half /= 2) {
    __syncthreads();
    if (thread >= half) continue;
    TY_UNROLL for (int lane = 0; lane < 2 * V; ++lane) shared[lane][thread] += shared[lane][thread + half];
  }
  __syncthreads();
  const uint32_t own = blockIdx.x * blockDim.x * V + thread;
  if (thread >= blockDim.x * V || own >= op.channels) return;
  const Sums<float> total = {shared[thread % V][thread / V], shared[V + thread % V][thread / V]};
  if (gridDim.y == 1) return op.finish(own, {total.first, total.second});
  partial[own * gridDim.y + blockIdx.y] = total;
}

/// A warp has a channel.
template <class Op>
__global__ void __launch_bounds__(kThreads) finish_channels(const Op op, const Sums<float>* partial, uint32_t bands) {
  const uint32_t channel = (blockIdx.x * kThreads + threadIdx.x) / 32;
  if (channel >= op.channels) return;
  Sums<double> sums;
#pragma unroll 4
  for (uint32_t band = threadIdx.x % 32; band < bands; band += 32) {
    sums.first += partial[channel * bands + band].first;
    sums.second += partial[channel * bands + band].second;
  }
  for (int half = 16; half > 0; half /= 2) {
    sums.first += __shfl_down_sync(~0U, sums.first, half);
    sums.second += __shfl_down_sync(~0U, sums.second, half);
  }
  if (threadIdx.x % 32 == 0) op.finish(channel, sums);
}

template <class T, int V, class Op>
void launch_sums(const Op& op, const Launcher& on, uint32_t rows_a_thread) {
  const uint32_t packs = op.channels / V;
  uint32_t across = 1;
  while (across < std::min(packs, V == 1 ? 32U : 16U)) across *= 2;
  const dim3 block(across, kThreads / across);
  const uint32_t columns = pieces_of(packs, across);
  const uint32_t room = kPartialSumsBytes / sizeof(Sums<float>) / op.channels;
  const uint32_t bands =
      std::max(1U, std::min({pieces_of(op.rows, block.y * rows_a_thread), 4U * on.processors / columns, room}));
  sum_channels<T, V><<<dim3(columns, bands), block, 0, on.stream>>>(op, on.partial);
  if (bands > 1)
    finish_channels<<<pieces_of(op.channels, kThreads / 32), kThreads, 0, on.stream>>>(op, on.partial, bands);
}

template <class T, int V, class Op>
void launch_packs(const Op& op, const Launcher& on) {
  if constexpr (ByChannels<Op>) {
    by_channels<T, V><<<pieces_of(op.rows * (op.channels / V), kThreads), kThreads, 0, on.stream>>>(op);
  } else {
    launch_sums<T, V>(op, on, 8);
  }
}

template <class Op>
void launch(const Op& op, const Launcher& on) {
  if constexpr (ByElement<Op>) {
    if (op.count > 0) by_element<<<pieces_of(op.count, kThreads), kThreads, 0, on.stream>>>(op);
  } else if constexpr (SumOfRows<Op>) {
    launch_sums<float, 1>(OneChannel<Op>{op, op.rows}, on, 1);
  } else if constexpr (std::is_same_v<Op, Update>) {
    launch_packs<float, 8>(op, on);
  } else if constexpr (ByChannels<Op> || SumsOfChannels<Op>) {
    const bool wide = op.channels % 8 == 0;
    if (op.type == Type::bf16) return wide ? launch_packs<Bf16, 8>(op, on) : launch_packs<Bf16, 1>(op, on);
    wide ? launch_packs<float, 8>(op, on) : launch_packs<float, 1>(op, on);
  }
}

}  // namespace

void Launcher::operator()(const Op& op) const {
  std::visit([this](const auto& one) { launch(one, *this); }, op);
  cuda::check(cudaGetLastError(), "a kernel's launch");
}

}  // namespace ty::network::gpu
