// Convolutions with one 3 x 3 filter for each channel. A thread has eight neighbouring channels, and finds most of a
// window in L1. Memory traffic is their limit, which they are far from. Nothing races.

#include "engine/models/network/cuda/kernels.h"
#include "engine/models/network/cuda/launch.cuh"

namespace ty::network::gpu {
namespace {

using namespace ops;
using Wanted = Convolve::Wanted;

constexpr int kSide = 3;
constexpr int kTaps = kSide * kSide;

/// From a place in the array that is walked to one in the array that is read: y to x, or x to y.
struct Axis {
  int walked, read, stride, pad, dilation;
  bool backward;
  Divisor by_walked{static_cast<uint32_t>(walked)};
  Divisor by_stride{static_cast<uint32_t>(stride)};

  /// -1 if the tap joins it to none.
  __device__ int partner(int place, int tap) const {
    const int spread = backward ? place + pad - tap * dilation : place * stride - pad + tap * dilation;
    const int found = backward ? spread / by_stride : spread;
    return spread < 0 || found >= read || (backward && found * stride != spread) ? -1 : found;
  }
};

struct Depthwise {
  uint32_t rows, channels;
  Axis down, across;
  Divisor by_packs{channels / 8};

  /// Calls visit(tap, values) for the partners of a pixel.
  template <class T, class Visit>
  __device__ void visit_window(const void* read, uint32_t row, uint32_t channel, Visit visit) const {
    const uint32_t line = row / across.by_walked;
    const uint32_t picture = line / down.by_walked;
    Lanes<T, 8> window[kTaps] = {};
    TY_UNROLL for (int tap = 0; tap < kTaps; ++tap) {
      const int y = down.partner(line - picture * down.walked, tap / kSide);
      const int x = across.partner(row - line * across.walked, tap % kSide);
      if (y >= 0 && x >= 0)
        window[tap] = load_raw<T, 8>(read, ((picture * down.read + y) * across.read + x) * channels + channel);
    }
    TY_UNROLL for (int tap = 0; tap < kTaps; ++tap) {
      visit(tap, each_lane<8>([&](int lane) { return widen(window[tap][lane]); }));
    }
  }
};

/// Puts the channels innermost.
template <class T>
__global__ void __launch_bounds__(kThreads) turn_filter(uint32_t channels, const T* filter, T* turned) {
  const uint32_t at = blockIdx.x * kThreads + threadIdx.x;
  if (at < kTaps * channels) turned[at % kTaps * channels + at / kTaps] = filter[at];
}

template <class T>
__global__ void __launch_bounds__(kThreads)
    apply_filters(const Depthwise is, const void* read, const T* turned, Target to) {
  const uint32_t at = blockIdx.x * kThreads + threadIdx.x;
  const uint32_t row = at / is.by_packs;
  if (row >= is.rows) return;
  const uint32_t channel = at * 8 - row * is.channels;
  Pack<8> sums = {};
  is.visit_window<T>(read, row, channel, [&](int tap, const Pack<8>& values) {
    const Pack<8> weights = load<T, 8>(turned, tap * is.channels + channel);
    TY_UNROLL for (int lane = 0; lane < 8; ++lane) sums[lane] += values[lane] * weights[lane];
  });
  store<T, 8>(to.array.data, at * 8, sums, to.add);
}

/// A block has blockDim.x packs of channels and a stretch of the pixels, and leaves its part of their sums.
template <class T>
__global__ void __launch_bounds__(kThreads, 4 / sizeof(T))
    sum_filter_gradients(const Depthwise is, const void* x, const void* gradient, float* parts) {
  __shared__ float shared[8 * kThreads];
  const uint32_t channel = (blockIdx.x * blockDim.x + threadIdx.x) * 8;
  const uint32_t stretch = (is.rows + gridDim.y - 1) / gridDim.y;
  const uint32_t end = channel < is.channels ? min(is.rows, (blockIdx.y + 1) * stretch) : 0;
  Pack<8> sums[kTaps] = {};
  for (uint32_t row = blockIdx.y * stretch + threadIdx.y; row < end; row += blockDim.y) {
    const Pack<8> change = load<T, 8>(gradient, row * is.channels + channel);
    is.visit_window<T>(x, row, channel, [&](int tap, const Pack<8>& values) {
      TY_UNROLL for (int lane = 0; lane < 8; ++lane) sums[tap][lane] += values[lane] * change[lane];
    });
  }
  const uint32_t thread = threadIdx.y * blockDim.x + threadIdx.x;
  const uint32_t width = 8 * blockDim.x;
  const uint32_t own = blockIdx.x * width + thread;
  TY_UNROLL for (int tap = 0; tap < kTaps; ++tap) {
    __syncthreads();
    TY_UNROLL for (int lane = 0; lane < 8; ++lane) shared[8 * thread + lane] = sums[tap][lane];
    __syncthreads();
    if (thread >= width || own >= is.channels) continue;
    float total = 0;
    for (uint32_t at = thread; at < 8 * kThreads; at += width) total += shared[at];
    parts[(blockIdx.y * is.channels + own) * kTaps + tap] = total;
  }
}

uint32_t room_for_parts(const Convolve& op, const Lane& lane) {
  return lane.workspace.size() / (op.shape.channels * kTaps * sizeof(float));
}

template <class T>
void convolve_as(const Convolve& op, const Lane& lane) {
  const ConvolutionShape& of = op.shape;
  const bool backward = op.wanted == Wanted::x;
  const auto axis = [&](int in, int out, int stride, int pad, int dilation) {
    return Axis{backward ? in : out, backward ? out : in, stride, pad, dilation, backward};
  };
  const Axis down = axis(of.height, of.out_height, of.stride_y, of.pad_y, of.dilation_y);
  const Axis across = axis(of.width, of.out_width, of.stride_x, of.pad_x, of.dilation_x);
  const Depthwise is = {static_cast<uint32_t>(of.batch * down.walked * across.walked),
                        static_cast<uint32_t>(of.channels), down, across};
  void* const workspace = lane.workspace.data();
  const uint32_t packs = is.channels / 8;
  if (op.wanted == Wanted::filter) {
    const uint32_t block_packs = std::min(std::bit_ceil(packs), 16U);
    const uint32_t columns = pieces_of(packs, block_packs);
    const uint32_t parts = std::min({pieces_of(is.rows, kThreads / block_packs),
                                     pieces_of(2 * lane.processors, columns), room_for_parts(op, lane)});
    launch(sum_filter_gradients<T>, {{columns, parts}, {block_packs, kThreads / block_packs}}, lane, is, op.x.data,
           op.y.data, static_cast<float*>(workspace));
    return add_parts(parts, is.channels * kTaps, {op.filter, op.add}, lane);
  }
  launch(turn_filter<T>, {pieces_of(kTaps * is.channels, kThreads)}, lane, is.channels,
         static_cast<const T*>(op.filter.data), static_cast<T*>(workspace));
  launch(apply_filters<T>, {pieces_of(is.rows * packs, kThreads)}, lane, is, (backward ? op.y : op.x).data,
         static_cast<const T*>(workspace), {backward ? op.x : op.y, op.add});
}

}  // namespace

bool is_depthwise(const Convolve& op, const Lane& lane) {
  const ConvolutionShape& of = op.shape;
  return of.groups == of.channels && of.groups == of.outputs && of.channels % 8 == 0 && of.filter_height == kSide &&
         of.filter_width == kSide && room_for_parts(op, lane) > 0;
}

void convolve_depthwise(const Convolve& op, const Lane& lane) {
  op.x.type == Type::bf16 ? convolve_as<Bf16>(op, lane) : convolve_as<float>(op, lane);
}

}  // namespace ty::network::gpu
