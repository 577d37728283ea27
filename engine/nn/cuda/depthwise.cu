// Convolutions with one 3 x 3 filter for each channel. Memory traffic is their limit. A thread has eight bytes of
// neighbouring channels, in a strip of pixels one below the other. It reads all their windows at once. Nothing races.

#include "engine/nn/cuda/kernels.h"
#include "engine/nn/cuda/launch.cuh"

namespace ty::nn::gpu {
namespace {

using namespace kernels;
using Pass = Convolve::Pass;

constexpr int kSide = 3;
constexpr int kTaps = kSide * kSide;
/// The lines that a thread reads.
constexpr int kLines = 9;

template <class T>
constexpr int kLanes = 8 / sizeof(T);

/// Eight bytes, which stay in two registers until a lane is asked for.
template <class T>
struct Packed {
  uint2 words = {};

  __device__ void read(const void* data, uint32_t at) {
    words = *reinterpret_cast<const uint2*>(static_cast<const T*>(data) + at);
  }
  __device__ float operator[](int lane) const {
    const uint32_t word = lane < kLanes<T> / 2 ? words.x : words.y;
    return __uint_as_float(sizeof(T) == 4 ? word : lane % 2 == 0 ? word << 16 : word & 0xFFFF0000);
  }
};

/// The pixels of a strip whose windows begin `step` of those lines apart.
__host__ __device__ constexpr int strip_pixels(int step) { return (kLines - kSide) / step + 1; }

/// From a place in the array that is walked to one in the array that is read: y to x, or x to y.
struct Axis {
  int walked, read, stride, pad, dilation;
  /// The array that is read counts as having its places so far apart.
  int spacing;
  Divisor by_spacing{static_cast<uint32_t>(spacing)};

  /// -1 if the tap joins it to none.
  __device__ int partner(int place, int tap) const {
    const int spread = place * stride - pad + tap * dilation;
    const int found = spread / by_spacing;
    return spread < 0 || found >= read || found * spacing != spread ? -1 : found;
  }
};

struct Depthwise {
  uint32_t batch, channels, packs;
  Axis down, across;
  /// 1 if a window shares all but one line with the one above, else kSide.
  int step = down.stride == 1 && down.dilation == 1 ? 1 : kSide;
  uint32_t bands = pieces_of(down.walked, strip_pixels(step));
  uint32_t strips = batch * bands * across.walked;
  Divisor by_packs{packs};
  Divisor by_width{static_cast<uint32_t>(across.walked)};
  Divisor by_bands{bands};
};

template <class T, int kStep>
class Strip {
 public:
  static constexpr int kPixels = strip_pixels(kStep);

  __device__ Strip(const Depthwise& is, const void* read, uint32_t number, uint32_t channel) {
    const uint32_t band = number / is.by_width, picture = band / is.by_bands;
    const int left = number - band * is.across.walked, top = (band - picture * is.bands) * kPixels;
    pixels_ = is.down.walked - top;
    pitch_ = is.across.walked * is.channels;
    first_ = (picture * is.down.walked + top) * pitch_ + left * is.channels + channel;
    TY_UNROLL for (int line = 0; line < kLines; ++line) {
      const int y = is.down.partner(top + line / kStep, line % kStep);
      const uint32_t start = (picture * is.down.read + y) * is.across.read * is.channels + channel;
      TY_UNROLL for (int column = 0; column < kSide; ++column) {
        const int x = is.across.partner(left, column);
        if (y >= 0 && x >= 0) windows_[line * kSide + column].read(read, start + x * is.channels);
      }
    }
  }

  __device__ bool has(int pixel) const { return pixel < pixels_; }
  /// In the array that is walked.
  __device__ uint32_t place(int pixel) const { return first_ + pixel * pitch_; }
  __device__ float value(int pixel, int tap, int lane) const { return windows_[pixel * kStep * kSide + tap][lane]; }

 private:
  int pixels_;
  uint32_t pitch_, first_;
  Packed<T> windows_[kLines * kSide];
};

/// Puts the channels innermost.
template <class T>
__global__ void __launch_bounds__(kThreads)
    transpose_filter(uint32_t channels, bool backward, const T* filter, T* transposed) {
  const uint32_t at = blockIdx.x * kThreads + threadIdx.x;
  const uint32_t tap = backward ? kTaps - 1 - at % kTaps : at % kTaps;
  if (at < kTaps * channels) transposed[tap * channels + at / kTaps] = filter[at];
}

template <class T, int kStep>
__global__ void __launch_bounds__(kThreads, 2)
    apply_filters(const Depthwise is, const void* read, const T* transposed, Destination to) {
  constexpr int V = kLanes<T>;
  const uint32_t at = blockIdx.x * kThreads + threadIdx.x;
  const uint32_t number = at / is.by_packs;
  if (number >= is.strips) return;
  const uint32_t channel = at * V - number * is.channels;
  const Strip<T, kStep> strip(is, read, number, channel);
  Pack<V> weights[kTaps];
  TY_UNROLL for (int tap = 0; tap < kTaps; ++tap) weights[tap] = load<T, V>(transposed, tap * is.channels + channel);
  TY_UNROLL for (int pixel = 0; pixel < strip_pixels(kStep); ++pixel) {
    Pack<V> sums = {};
    TY_UNROLL for (int term = 0; term < kTaps * V; ++term) {
      sums[term % V] += strip.value(pixel, term / V, term % V) * weights[term / V][term % V];
    }
    if (strip.has(pixel)) store<T, V>(to.array.data, strip.place(pixel), sums, to.add);
  }
}

/// A block has blockDim.x packs of channels and a stretch of the strips, and leaves its part of their sums.
template <class T, int kStep>
__global__ void __launch_bounds__(kThreads, 2)
    sum_filter_gradients(const Depthwise is, const void* x, const void* gradient, float* parts) {
  constexpr int V = kLanes<T>;
  __shared__ float shared[V * kThreads];
  const uint32_t channel = (blockIdx.x * blockDim.x + threadIdx.x) * V;
  const uint32_t stretch = (is.strips + gridDim.y - 1) / gridDim.y;
  const uint32_t end = channel < is.channels ? min(is.strips, (blockIdx.y + 1) * stretch) : 0;
  Pack<V> sums[kTaps] = {};
  for (uint32_t number = blockIdx.y * stretch + threadIdx.y; number < end; number += blockDim.y) {
    const Strip<T, kStep> strip(is, x, number, channel);
    Packed<T> gradients[strip_pixels(kStep)];
    TY_UNROLL for (int pixel = 0; pixel < strip_pixels(kStep); ++pixel) {
      if (strip.has(pixel)) gradients[pixel].read(gradient, strip.place(pixel));
    }
    TY_UNROLL for (int pixel = 0; pixel < strip_pixels(kStep); ++pixel) {
      TY_UNROLL for (int term = 0; term < kTaps * V; ++term) {
        sums[term / V][term % V] += strip.value(pixel, term / V, term % V) * gradients[pixel][term % V];
      }
    }
  }
  const uint32_t thread = threadIdx.y * blockDim.x + threadIdx.x;
  const uint32_t width = V * blockDim.x;
  const uint32_t own = blockIdx.x * width + thread;
  TY_UNROLL for (int tap = 0; tap < kTaps; ++tap) {
    __syncthreads();
    TY_UNROLL for (int lane = 0; lane < V; ++lane) shared[V * thread + lane] = sums[tap][lane];
    __syncthreads();
    if (thread >= width || own >= is.channels) continue;
    float total = 0;
    for (uint32_t at = thread; at < V * kThreads; at += width) total += shared[at];
    parts[(blockIdx.y * is.channels + own) * kTaps + tap] = total;
  }
}

uint32_t room_for_parts(const Convolve& op, const StreamContext& context) {
  return context.workspace.size() / (op.shape.channels * kTaps * sizeof(float));
}

template <class T>
void convolve_as(const Convolve& op, const StreamContext& context) {
  const ConvolutionShape& of = op.shape;
  const bool backward = op.pass == Pass::data_gradient;
  const auto axis = [&](int in, int out, int stride, int pad, int dilation) {
    return backward ? Axis{in, out, 1, (kSide - 1) * dilation - pad, dilation, stride}
                    : Axis{out, in, stride, pad, dilation, 1};
  };
  const auto channels = static_cast<uint32_t>(of.channels);
  const Depthwise is = {static_cast<uint32_t>(of.batch), channels, channels / kLanes<T>,
                        axis(of.height, of.out_height, of.stride_y, of.pad_y, of.dilation_y),
                        axis(of.width, of.out_width, of.stride_x, of.pad_x, of.dilation_x)};
  void* const workspace = context.workspace.data();
  if (op.pass == Pass::filter_gradient) {
    const uint32_t block_packs = std::min(std::bit_ceil(is.packs), 16U);
    const uint32_t columns = pieces_of(is.packs, block_packs);
    const uint32_t parts = std::min({pieces_of(is.strips, kThreads / block_packs),
                                     std::max(1U, 2 * context.processors / columns), room_for_parts(op, context)});
    launch(is.step == 1 ? sum_filter_gradients<T, 1> : sum_filter_gradients<T, kSide>,
           {{columns, parts}, {block_packs, kThreads / block_packs}}, context, is, op.x.data, op.y.data,
           static_cast<float*>(workspace));
    return add_parts(parts, channels * kTaps, {{{op.filter, op.add}}}, context);
  }
  launch(transpose_filter<T>, {pieces_of(kTaps * channels, kThreads)}, context, channels, backward,
         static_cast<const T*>(op.filter.data), static_cast<T*>(workspace));
  launch(is.step == 1 ? apply_filters<T, 1> : apply_filters<T, kSide>, {pieces_of(is.strips * is.packs, kThreads)},
         context, is, (backward ? op.y : op.x).data, static_cast<const T*>(workspace),
         {backward ? op.x : op.y, op.add});
}

}  // namespace

bool is_depthwise(const Convolve& op, const StreamContext& context) {
  const ConvolutionShape& of = op.shape;
  return of.groups == of.channels && of.groups == of.outputs && of.channels % (8 / bytes_of_type(op.x.type)) == 0 &&
         of.filter_height == kSide && of.filter_width == kSide && room_for_parts(op, context) > 0;
}

void convolve_depthwise(const Convolve& op, const StreamContext& context) {
  op.x.type == Type::bf16 ? convolve_as<Bf16>(op, context) : convolve_as<float>(op, context);
}

}  // namespace ty::nn::gpu
