// One CUDA kernel for each form of formula. Memory bounds them all, so a thread takes 16 bytes of neighbouring
// channels. Only scatter_rows() uses atomics: blocks leave partial sums, which a second kernel adds in a fixed order.

#include "engine/nn/cuda/kernels.h"

#include <algorithm>

#include "engine/nn/cuda/launch.cuh"

namespace ty::nn::gpu {
namespace {

using namespace kernels;

template <class Op>
__global__ void __launch_bounds__(kThreads) by_element(const Op op) {
  const uint32_t at = blockIdx.x * kThreads + threadIdx.x;
  if (at < op.count) op(at);
}

template <class T, int V, class Op>
__global__ void __launch_bounds__(kThreads) by_channels(const Op op, Divisor by_packs) {
  const uint32_t at = blockIdx.x * kThreads + threadIdx.x;
  const uint32_t row = at / by_packs;
  if (row < op.rows) op.template at<T, V>(row, at * V - row * op.channels);
}

template <class T, int V, class Op>
__global__ void __launch_bounds__(kThreads) by_row(const Op op) {
  const uint32_t row = (blockIdx.x * kThreads + threadIdx.x) / Warp::kSize;
  if (row < op.rows) op.template on_row<T, V>(row, Warp{threadIdx.x % Warp::kSize});
}

/// A warp has a row. Zeros are skipped, or the padding's rows would all contend for one row of the table.
__global__ void __launch_bounds__(kThreads) add_rows(const EmbeddingGradient op) {
  const uint32_t row = (blockIdx.x * kThreads + threadIdx.x) / Warp::kSize;
  if (row >= op.rows) return;
  float* to = op.table + op.state->index_of(op.indices, row, op.limit, op.layer) * op.count;
#pragma unroll 4
  for (uint32_t column = threadIdx.x % Warp::kSize; column < op.count; column += Warp::kSize) {
    if (const float term = op.gradient[row * op.count + column]; term != 0) atomicAdd(to + column, term);
  }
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
/// It begins with the last rows, which the kernel before has left in L2, and so leaves the first for the kernel after.
template <class T, int V, class Op>
__global__ void __launch_bounds__(kThreads, 4) sum_channels(const Op op, Sums<float>* partial) {
  __shared__ float shared[2 * V][kThreads];
  const uint32_t channel = (blockIdx.x * blockDim.x + threadIdx.x) * V;
  const uint32_t thread = threadIdx.y * blockDim.x + threadIdx.x;
  Sums<Pack<V>> sums;
  if (channel < op.channels) {
#pragma unroll 2
    for (uint32_t row = blockIdx.y * blockDim.y + threadIdx.y; row < op.rows; row += gridDim.y * blockDim.y) {
      const Sums<Pack<V>> terms = op.template terms<T, V>(op.rows - 1 - row, channel);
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

/// Calls add(read(at)) for `first`, `first` + `step` ... below `end`, with many reads on their way at once.
template <class Read, class Add>
__device__ void add_all(uint32_t first, uint32_t step, uint32_t end, Read read, Add add) {
  constexpr uint32_t kAtOnce = 18;
  for (; first < end; first += kAtOnce * step) {
    decltype(read(0)) terms[kAtOnce] = {};
    TY_UNROLL for (uint32_t at = 0; at < kAtOnce; ++at) {
      if (first + at * step < end) terms[at] = read(first + at * step);
    }
    TY_UNROLL for (uint32_t at = 0; at < kAtOnce; ++at) add(terms[at]);
  }
}

/// A block has 32 numbers of one destination, and each of its warps some of the parts.
__global__ void __launch_bounds__(kThreads)
    sum_parts(const float* values, uint32_t parts, uint32_t count, const SumDestinations all) {
  __shared__ float shared[kThreads];
  const Destination to = blockIdx.y == 0 ? all.of[0] : blockIdx.y == 1 ? all.of[1] : all.of[2];
  if (!to.array) return;
  values += blockIdx.y * parts * count;
  const uint32_t at = blockIdx.x * 32 + threadIdx.x % 32;
  float sum = 0;
  add_all(
      threadIdx.x / 32, kThreads / 32, at < count ? parts : 0, [&](uint32_t part) { return values[part * count + at]; },
      [&](float term) { sum += term; });
  shared[threadIdx.x] = sum;
  __syncthreads();
  if (threadIdx.x >= 32 || at >= count) return;
  for (uint32_t other = threadIdx.x + 32; other < kThreads; other += 32) sum += shared[other];
  to.put(at, sum);
}

/// A warp has a channel.
template <class Op>
__global__ void __launch_bounds__(kThreads) finish_channels(const Op op, const Sums<float>* partial, uint32_t bands) {
  const uint32_t channel = (blockIdx.x * kThreads + threadIdx.x) / 32;
  if (channel >= op.channels) return;
  Sums<double> sums;
  add_all(
      threadIdx.x % 32, 32, bands, [&](uint32_t band) { return partial[channel * bands + band]; },
      [&](Sums<float> term) { sums = {sums.first + term.first, sums.second + term.second}; });
  for (int half = 16; half > 0; half /= 2) {
    sums.first += __shfl_down_sync(~0U, sums.first, half);
    sums.second += __shfl_down_sync(~0U, sums.second, half);
  }
  if (threadIdx.x % 32 == 0) op.finish(channel, sums);
}

template <class T, int V, class Op>
void launch_sums(const Op& op, const StreamContext& on, uint32_t rows_a_thread) {
  const uint32_t packs = op.channels / V;
  // Few rows are bound by latency, so a narrow block takes many at once.
  const uint32_t widest = op.rows <= 128 ? 4 : V == 1 ? 32 : 16;
  const uint32_t across = std::bit_ceil(std::min(packs, widest));
  const dim3 block(across, kThreads / across);
  const uint32_t columns = pieces_of(packs, across);
  const uint32_t room = on.partial.size() / op.channels;
  const uint32_t bands =
      std::max(1U, std::min({pieces_of(op.rows, block.y * rows_a_thread), 4U * on.processors / columns, room}));
  launch(sum_channels<T, V, Op>, {{columns, bands}, block}, on, op, on.partial.data());
  if (bands > 1) launch(finish_channels<Op>, {pieces_of(op.channels, kThreads / 32)}, on, op, on.partial.data(), bands);
}

template <class T, int V, class Op>
void launch_packs(const Op& op, const StreamContext& on) {
  if constexpr (ByChannels<Op>) {
    const uint32_t packs = op.channels / V;
    launch(by_channels<T, V, Op>, {pieces_of(op.rows * packs, kThreads)}, on, op, Divisor(packs));
  } else if constexpr (ByRow<Op>) {
    launch(by_row<T, V, Op>, {pieces_of(op.rows, kThreads / Warp::kSize)}, on, op);
  } else {
    launch_sums<T, V>(op, on, 8);
  }
}

template <class Op>
void launch_one(const Op& op, const StreamContext& on) {
  if constexpr (ByElement<Op>) {
    if (op.count > 0) launch(by_element<Op>, {pieces_of(op.count, kThreads)}, on, op);
  } else if constexpr (SumOfRows<Op>) {
    launch_sums<float, 1>(OneChannel<Op>{op, op.rows}, on, 1);
  } else if constexpr (std::is_same_v<Op, Update>) {
    launch_packs<float, 8>(op, on);
  } else if constexpr (ByChannels<Op> || ByRow<Op> || SumsOfChannels<Op>) {
    const bool wide = op.channels % 8 == 0;
    // Finding a window costs more than reading it.
    if constexpr (std::is_same_v<Op, Pool> || std::is_same_v<Op, PoolGradient>) {
      if (op.type == Type::bf16 && !wide && op.channels % 4 == 0) return launch_packs<Bf16, 4>(op, on);
    }
    if (op.type == Type::bf16) return wide ? launch_packs<Bf16, 8>(op, on) : launch_packs<Bf16, 1>(op, on);
    wide ? launch_packs<float, 8>(op, on) : launch_packs<float, 1>(op, on);
  }
}

}  // namespace

void launch_kernel(const Kernel& kernel, const StreamContext& context) {
  std::visit([&](const auto& one) { launch_one(one, context); }, kernel);
}

void scatter_rows(const EmbeddingGradient& op, const StreamContext& context) {
  launch(add_rows, {pieces_of(op.rows, kThreads / Warp::kSize)}, context, op);
}

void add_parts(uint32_t parts, uint32_t count, const SumDestinations& to, const StreamContext& context) {
  uint32_t used = SumDestinations::kMost;
  while (used > 0 && !to.of[used - 1].array) --used;
  if (used == 0) return;
  launch(sum_parts, {{pieces_of(count, 32), used}}, context, reinterpret_cast<const float*>(context.workspace.data()),
         parts, count, to);
}

}  // namespace ty::nn::gpu
