// A layer norm's whole backward pass, reading each array once. A warp takes row after row, and keeps the sums of its
// columns in registers. Memory bounds it. Blocks leave partial sums, which a second kernel adds in a fixed order.

#include <algorithm>

#include "engine/nn/cuda/kernels.h"
#include "engine/nn/cuda/launch.cuh"

namespace ty::nn::gpu {
namespace {

using namespace kernels;

constexpr uint32_t kWarps = 4;
constexpr uint32_t kWidestNorm = 1024;
/// They are for gamma, beta and the columns of x.
constexpr int kSums = 3;

/// How many blocks a processor has registers for, if a thread has so many columns.
template <int kColumns>
constexpr int kBlocks = kColumns <= 12   ? 4
                        : kColumns <= 24 ? 3
                                         : 2;

template <int V>
__device__ Pack<V> widened(const Lanes<Bf16, V>& raw) {
  return each_lane<V>([&](int lane) { return widen(raw[lane]); });
}

template <int V, int kPacks>
__device__ void row_gradient(const LayerNormGradient& op, const DropoutMask& mask, uint32_t row,
                             Pack<V> (&sums)[kSums][kPacks]) {
  const Warp warp{threadIdx.x % Warp::kSize};
  const auto each_pack = [&](auto body) {
    TY_UNROLL for (int pack = 0; pack < kPacks; ++pack) {
      if (const uint32_t at = (pack * Warp::kSize + warp.member) * V; at < op.channels) body(pack, at);
    }
  };
  const uint32_t first = row * op.channels;
  Lanes<Bf16, V> raw_dy[kPacks], raw_in[kPacks], raw_direct[kPacks] = {};
  each_pack([&](int pack, uint32_t at) {
    raw_dy[pack] = load_raw<Bf16, V>(op.from.gradient, first + at);
    raw_in[pack] = load_raw<Bf16, V>(op.from.sum, first + at);
    if (op.sum_gradient != nullptr) raw_direct[pack] = load_raw<Bf16, V>(op.sum_gradient, first + at);
  });
  const Pack<2> moments = load<float, 2>(op.from.moments, 2 * row);
  const auto unit = [&](int pack, int lane) { return (widen(raw_in[pack][lane]) - moments[0]) * moments[1]; };
  float mean = 0;
  float slope = 0;
  each_pack([&](int pack, uint32_t at) {
    const Pack<V> dy = widened(raw_dy[pack]), gamma = load<float, V>(op.gamma, at);
    TY_UNROLL for (int lane = 0; lane < V; ++lane) {
      const float along = dy[lane] * unit(pack, lane);
      sums[0][pack][lane] += along;
      sums[1][pack][lane] += dy[lane];
      mean += dy[lane] * gamma[lane];
      slope += along * gamma[lane];
    }
  });
  mean = warp.sum(mean) / static_cast<float>(op.channels);
  slope = warp.sum(slope) / static_cast<float>(op.channels);
  const uint32_t element = first + op.dropout.first_token() * op.channels;
  each_pack([&](int pack, uint32_t at) {
    const Pack<V> dy = widened(raw_dy[pack]), gamma = load<float, V>(op.gamma, at);
    Pack<V> found = each_lane<V>([&](int lane) {
      return moments[1] * (dy[lane] * gamma[lane] - mean - unit(pack, lane) * slope) + widen(raw_direct[pack][lane]);
    });
    if (op.to_residual.array) store<Bf16, V>(op.to_residual.array.data, first + at, found, op.to_residual.add);
    if (op.dropout.ratio > 0) found = each_lane<V>([&](int lane) { return found[lane] * mask(element + at + lane); });
    if (op.to_x.array) store<Bf16, V>(op.to_x.array.data, first + at, found, op.to_x.add);
    TY_UNROLL for (int lane = 0; lane < V; ++lane) sums[2][pack][lane] += found[lane];
  });
}

/// It begins with the last rows, which the kernel before has left in L2.
template <int V, int kPacks>
__global__ void __launch_bounds__(kWarps* Warp::kSize, kBlocks<V * kPacks>)
    norm_gradient(const LayerNormGradient op, float* partial) {
  __shared__ __align__(16) float of_warp[kWarps][kPacks * Warp::kSize * V];
  const uint32_t warp = threadIdx.x / Warp::kSize;
  const DropoutMask mask = op.dropout.mask();
  Pack<V> sums[kSums][kPacks] = {};
  for (uint32_t row = blockIdx.x * kWarps + warp; row < op.rows; row += gridDim.x * kWarps)
    row_gradient<V, kPacks>(op, mask, op.rows - 1 - row, sums);
  TY_UNROLL for (int kind = 0; kind < kSums; ++kind) {
    __syncthreads();
    TY_UNROLL for (int pack = 0; pack < kPacks; ++pack)
        store_raw(of_warp[warp], (pack * Warp::kSize + threadIdx.x % Warp::kSize) * V, sums[kind][pack]);
    __syncthreads();
    for (uint32_t channel = threadIdx.x; channel < op.channels; channel += kWarps * Warp::kSize) {
      float total = 0;
      for (const auto& part : of_warp) total += part[channel];
      partial[(kind * gridDim.x + blockIdx.x) * op.channels + channel] = total;
    }
  }
}

uint32_t room_for_blocks(const LayerNormGradient& op, const StreamContext& context) {
  return context.workspace.size() / (kSums * op.channels * sizeof(float));
}

template <int V, int kPacks>
void launch_fused(const LayerNormGradient& op, const StreamContext& context) {
  const uint32_t blocks = std::min({pieces_of(op.rows, 2 * kWarps), room_for_blocks(op, context),
                                    static_cast<uint32_t>(context.processors * kBlocks<V * kPacks>)});
  auto* partial = reinterpret_cast<float*>(context.workspace.data());
  launch(norm_gradient<V, kPacks>, {blocks, kWarps * Warp::kSize}, context, op, partial);
  const auto adding_to = [](float* sums) { return Destination{{sums, Type::f32}, true}; };
  add_parts(blocks, op.channels,
            {{adding_to(op.gamma_gradient), adding_to(op.beta_gradient), adding_to(op.x_column_sums)}}, context);
}

}  // namespace

void launch_norm_gradient(const LayerNormGradient& op, const StreamContext& context) {
  if (op.type == Type::bf16 && op.channels % 8 == 0 && op.channels <= kWidestNorm && room_for_blocks(op, context) > 0) {
    if (op.channels <= 384) return launch_fused<4, 3>(op, context);
    return op.channels <= 768 ? launch_fused<8, 3>(op, context) : launch_fused<8, 4>(op, context);
  }
  launch_kernel(op, context);
  if (op.has_parameter_gradients()) launch_kernel(op.parameter_sums(), context);
  if (op.x_column_sums != nullptr) launch_kernel(op.column_sums(), context);
}

}  // namespace ty::nn::gpu
