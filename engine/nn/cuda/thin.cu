// Convolutions of few channels, as matrix products on tensor cores. A block copies the patch of a picture that a band
// of output rows needs to shared memory, with each pixel's channels padded. There a row of the filter covers one run of
// 16-byte octets, so the products read their factors straight from the patch.
// The gradient of x is the convolution of y's with the filter flipped. Nothing races.

#include <cuda_pipeline.h>

#include <optional>

#include "engine/device/cuda/fragments.cuh"
#include "engine/nn/cuda/kernels.h"
#include "engine/nn/cuda/launch.cuh"

namespace ty::nn::gpu {
namespace {

using kernels::Bf16;
using kernels::Divisor;
using Pass = kernels::Convolve::Pass;

constexpr int kWarps = kThreads / 32;
constexpr int kMostChannels = 64;
/// The outputs of four products, which leave each lane with eight neighbouring ones.
constexpr int kGroup = 32;
/// The octets of the filter whose gradient one warp sums.
constexpr int kWarpOctets = 4;

struct Axis {
  int in, out, size, stride, pad;
};

struct Thin {
  int batch, channels, outputs;
  Axis down, across;
  bool flipped;

  int padded = (channels + 7) / 8 * 8 / (channels <= 4 && across.stride % 2 == 0 ? 2 : 1);
  /// In octets: from one window to the next, a window's row, the patch's row, and the whole window.
  int step = across.stride * padded / 8;
  int run = (across.size * padded + 7) / 8;
  int pitch = (across.out - 1) * step + run;
  int octets = down.size * run;
  int groups = (outputs + kGroup - 1) / kGroup;
  Divisor by_run{static_cast<uint32_t>(run)};
  Divisor by_pitch{static_cast<uint32_t>(pitch)};
  Divisor by_padded{static_cast<uint32_t>(padded)};
  Divisor by_width{static_cast<uint32_t>(across.out)};
  int band_rows = 1;

  __host__ __device__ int bands() const { return (down.out + band_rows - 1) / band_rows; }
  __host__ __device__ int patch_octets() const { return ((band_rows - 1) * down.stride + down.size) * pitch; }
  /// A product takes two octets of each window.
  __host__ __device__ int depth() const { return (octets + 1) / 2; }
  __host__ __device__ int packed_octets() const { return depth() * groups * 2 * kGroup; }
  __host__ __device__ int filter_size() const { return outputs * down.size * across.size * channels; }

  /// An octet's place in the patch is the sum of these two.
  __device__ int window_place(int pixel) const {
    const int row = pixel / by_width;
    return row * down.stride * pitch + (pixel - row * across.out) * step;
  }
  __device__ int octet_place(int octet) const {
    octet = min(octet, octets - 1);
    return octet / by_run * (pitch - run) + octet;
  }
  /// The weight for a number of an octet, or -1 for padding.
  __device__ int weight_place(int output, int octet, int number) const {
    const int row = octet / by_run;
    const int along = (octet - row * run) * 8 + number;
    const int column = along / by_padded;
    const int channel = along - column * padded;
    if (output >= outputs || row >= down.size || column >= across.size || channel >= channels) return -1;
    const int taps = down.size * across.size;
    const int tap = row * across.size + column;
    return flipped ? (channel * taps + taps - 1 - tap) * outputs + output : (output * taps + tap) * channels + channel;
  }
};

struct Band {
  __device__ Band(const Thin& is, int number)
      : picture(number / is.bands()),
        row(number % is.bands() * is.band_rows),
        pixels(min(is.band_rows, is.down.out - row) * is.across.out),
        first_pixel((picture * is.down.out + row) * is.across.out) {}

  int picture, row, pixels, first_pixel;
};

/// Where the four numbers of a half-octet come from. Those past `count` are 0.
struct Source {
  int place;
  int count;
};

/// Fills `count` half-octets from pixels of `channels` numbers. They are there after wait_for_copies().
template <class Find>
__device__ void gather(void* to, int count, const Bf16* from, int channels, Find find) {
  if (channels % 2 == 0) {
#pragma unroll 2
    for (int at = threadIdx.x; at < count; at += kThreads) {
      const Source source = find(at);
#pragma unroll
      for (int word = 0; word < 2; ++word) {
        uint32_t* const pair = static_cast<uint32_t*>(to) + 2 * at + word;
        if (2 * word < source.count) __pipeline_memcpy_async(pair, from + source.place + 2 * word, sizeof *pair);
        if (2 * word >= source.count) *pair = 0;
      }
    }
    return;
  }
  constexpr int kAtOnce = 6;
  for (int first = threadIdx.x; first < count; first += kAtOnce * kThreads) {
    uint32_t numbers[kAtOnce][4];
#pragma unroll
    for (int turn = 0; turn < kAtOnce; ++turn) {
      const Source source = first + turn * kThreads < count ? find(first + turn * kThreads) : Source{};
#pragma unroll
      for (int at = 0; at < 4; ++at) numbers[turn][at] = at < source.count ? from[source.place + at].bits : 0;
    }
#pragma unroll
    for (int turn = 0; turn < kAtOnce; ++turn) {
      const uint32_t* four = numbers[turn];
      if (first + turn * kThreads < count)
        static_cast<uint2*>(to)[first + turn * kThreads] = {four[0] | four[1] << 16, four[2] | four[3] << 16};
    }
  }
}

__device__ void load_patch(uint4* patch, const Thin& is, const Band& band, const Bf16* x) {
  gather(patch, 2 * is.patch_octets(), x, is.channels, [&](int half_octet) -> Source {
    const int row = half_octet / 2 / is.by_pitch;
    const int along = (half_octet - 2 * row * is.pitch) * 4;
    const int column = along / is.by_padded;
    const int channel = along - column * is.padded;
    const int in_y = band.row * is.down.stride - is.down.pad + row;
    const int in_x = column - is.across.pad;
    if (in_y < 0 || in_y >= is.down.in || in_x < 0 || in_x >= is.across.in) return {};
    return {((band.picture * is.down.in + in_y) * is.across.in + in_x) * is.channels + channel, is.channels - channel};
  });
}

__device__ void wait_for_copies() {
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __syncthreads();
}

/// Lays the filter out as the right factors of the products: by depth, group, pair of products and lane.
__global__ void __launch_bounds__(kThreads) pack_filter(const Thin is, const Bf16* filter, Bf16* packed) {
  const int at = blockIdx.x * kThreads + threadIdx.x;
  if (at >= 8 * is.packed_octets()) return;
  const int word = at / 2 % 4, lane = at / 8 % 32, pair = at / 256 % 2;
  const int group = at / 512 % is.groups, depth = at / 512 / is.groups;
  const int product = 2 * pair + word / 2, column = lane / 4;
  const int place = is.weight_place(group * kGroup + column / 2 * 8 + product * 2 + column % 2, 2 * depth + word % 2,
                                    lane % 4 * 2 + at % 2);
  packed[at] = place < 0 ? Bf16{} : filter[place];
}

/// Stores a lane's eight outputs of one pixel, V at a time. V is the most that divides the outputs.
template <int V = 8>
__device__ void put_outputs(const Thin& is, const kernels::Destination& to, int pixel, int first,
                            const kernels::Pack<8>& sums) {
  if constexpr (V > 1) {
    if (is.outputs % V != 0) return put_outputs<V / 2>(is, to, pixel, first, sums);
  }
#pragma unroll
  for (int at = 0; at < 8; at += V) {
    if (first + at >= is.outputs) return;
    kernels::store<Bf16, V>(to.array.data, pixel * is.outputs + first + at,
                            kernels::each_lane<V>([&](int lane) { return sums[at + lane]; }), to.add);
  }
}

/// A warp works out kSide x 16 pixels of kSide groups at a time.
template <int kSide>
__global__ void __launch_bounds__(kThreads, 2)
    apply_filter(const Thin is, const Bf16* x, const uint4* packed, const kernels::Destination to) {
  extern __shared__ uint4 shared[];
  uint4* const patch = shared + is.packed_octets();
  for (int at = threadIdx.x; at < is.packed_octets(); at += kThreads)
    __pipeline_memcpy_async(shared + at, packed + at, sizeof(uint4));
  const int lane = threadIdx.x % 32;
  const int slabs = is.groups / kSide;
  for (int number = blockIdx.x; number < is.batch * is.bands(); number += gridDim.x) {
    const Band band(is, number);
    load_patch(patch, is, band, x);
    wait_for_copies();
    for (int job = threadIdx.x / 32; job / slabs * 16 * kSide < band.pixels; job += kWarps) {
      const int first_pixel = job / slabs * 16 * kSide, first_group = job % slabs * kSide;
      const uint4* windows[kSide];
#pragma unroll
      for (int tile = 0; tile < kSide; ++tile)
        windows[tile] = patch + is.window_place(min(first_pixel + 16 * tile + lane % 16, band.pixels - 1));
      float4 sums[kSide][4 * kSide] = {};
#pragma unroll 4
      for (int depth = 0; depth < is.depth(); ++depth) {
        uint4 left[kSide];
#pragma unroll
        for (int tile = 0; tile < kSide; ++tile)
          left[tile] = cuda::load_matrices(windows[tile] + is.octet_place(2 * depth + lane / 16));
#pragma unroll
        for (int pair = 0; pair < 2 * kSide; ++pair) {
          const uint4 right = shared[((depth * is.groups + first_group) * 2 + pair) * 32 + lane];
#pragma unroll
          for (int tile = 0; tile < kSide; ++tile) {
            cuda::add_bf16_product(sums[tile][2 * pair], left[tile], right.x, right.y);
            cuda::add_bf16_product(sums[tile][2 * pair + 1], left[tile], right.z, right.w);
          }
        }
      }
#pragma unroll
      for (int at = 0; at < kSide * kSide; ++at) {
        const float4* of = &sums[at / kSide][at % kSide * 4];
        const int pixel = first_pixel + at / kSide * 16 + lane / 4;
        const int first = (first_group + at % kSide) * kGroup + lane % 4 * 8;
        if (pixel < band.pixels) {
          put_outputs(is, to, band.first_pixel + pixel, first,
                      {of[0].x, of[0].y, of[1].x, of[1].y, of[2].x, of[2].y, of[3].x, of[3].y});
        }
        if (pixel + 8 < band.pixels) {
          put_outputs(is, to, band.first_pixel + pixel + 8, first,
                      {of[0].z, of[0].w, of[1].z, of[1].w, of[2].z, of[2].w, of[3].z, of[3].w});
        }
      }
    }
    __syncthreads();
  }
}

/// In octets. It is odd, which keeps neighbouring pixels on different banks.
__host__ __device__ constexpr int gradient_pitch(int groups) { return groups * kGroup / 8 + 1; }

/// A block has kGroups groups, some of the filter's octets and some of the bands, and leaves its part of their sums.
template <int kGroups>
__global__ void __launch_bounds__(kThreads, 2)
    sum_filter_gradient(const Thin is, const Bf16* x, const Bf16* gradient, float* parts) {
  constexpr int kPitch = gradient_pitch(kGroups);
  extern __shared__ uint4 shared[];
  uint4* const gradients = shared + is.patch_octets();
  const int lane = threadIdx.x % 32;
  const int first_output = blockIdx.y * kGroups * kGroup;
  const int first_octet = (blockIdx.z * kWarps + threadIdx.x / 32) * kWarpOctets;
  const uint4* const octets[2] = {shared + is.octet_place(first_octet + lane / 16),
                                  shared + is.octet_place(first_octet + 2 + lane / 16)};
  float4 sums[2 * kGroups][kWarpOctets] = {};
  for (int number = blockIdx.x; number < is.batch * is.bands(); number += gridDim.x) {
    const Band band(is, number);
    const int gradient_octets = (band.pixels + 15) / 16 * 16 * kPitch;
    const auto find_gradient = [&](int half_octet) -> Source {
      const int pixel = half_octet / (2 * kPitch), along = half_octet % (2 * kPitch) * 4;
      if (pixel >= band.pixels || along >= kGroups * kGroup) return {};
      return {(band.first_pixel + pixel) * is.outputs + first_output + along, is.outputs - first_output - along};
    };
    if (is.outputs % 8 != 0) gather(gradients, 2 * gradient_octets, gradient, is.outputs, find_gradient);
    for (int at = threadIdx.x; is.outputs % 8 == 0 && at < gradient_octets; at += kThreads) {
      const Source source = find_gradient(2 * at);
      if (source.count > 0) __pipeline_memcpy_async(gradients + at, gradient + source.place, sizeof(uint4));
      if (source.count <= 0) gradients[at] = {};
    }
    load_patch(shared, is, band, x);
    wait_for_copies();
    const int pixels = first_octet < is.octets ? band.pixels : 0;
#pragma unroll 2
    for (int pixel = 0; pixel < pixels; pixel += 16) {
      const int window = is.window_place(min(pixel + lane % 16, pixels - 1));
      const uint4 right[2] = {cuda::load_transposes(octets[0] + window), cuda::load_transposes(octets[1] + window)};
#pragma unroll
      for (int tile = 0; tile < 2 * kGroups; ++tile) {
        const uint4 left =
            cuda::load_transposes(gradients + (pixel + lane / 16 * 8 + lane % 8) * kPitch + 2 * tile + lane / 8 % 2);
#pragma unroll
        for (int pair = 0; pair < 2; ++pair) {
          cuda::add_bf16_product(sums[tile][2 * pair], left, right[pair].x, right[pair].y);
          cuda::add_bf16_product(sums[tile][2 * pair + 1], left, right[pair].z, right[pair].w);
        }
      }
    }
    __syncthreads();
  }
  float* const part = parts + blockIdx.x * is.filter_size();
  const int output_size = is.filter_size() / is.outputs;
#pragma unroll
  for (int at = 0; at < 2 * kWarpOctets; ++at) {
    const int place = is.weight_place(0, first_octet + at / 2, lane % 4 * 2 + at % 2);
#pragma unroll
    for (int half = 0; half < 4 * kGroups; ++half) {
      const float4 of = sums[half / 2][at / 2];
      const int output = first_output + 8 * half + lane / 4;
      if (place >= 0 && output < is.outputs)
        part[output * output_size + place] = half % 2 == 0 ? (at % 2 == 0 ? of.x : of.y) : (at % 2 == 0 ? of.z : of.w);
    }
  }
}

struct Plan {
  Thin is;
  Grid grid;
  /// Whether it takes the kernel for two groups at once.
  bool doubled;
};

int most_shared_bytes() {
  int device = 0;
  int bytes = 0;
  cuda::check(cudaGetDevice(&device), "cudaGetDevice");
  cuda::check(cudaDeviceGetAttribute(&bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin, device),
              "cudaDeviceGetAttribute");
  return bytes;
}

std::optional<Thin> thin_of(const kernels::Convolve& op) {
  const kernels::ConvolutionShape& of = op.shape;
  const bool flipped = op.pass == Pass::data_gradient;
  // Past these no patch would fit, and below them no count overflows.
  const bool small = std::max({of.width, of.out_width, of.outputs}) <= 8192 &&
                     std::max({of.filter_height, of.filter_width, of.stride_y, of.stride_x}) <= 32;
  if (op.x.type != kernels::Type::bf16 || !small || of.groups > 1 || of.dilation_y > 1 || of.dilation_x > 1 ||
      (of.channels % 8 == 0 && of.outputs % 8 == 0) || of.channels > kMostChannels ||
      (flipped && (of.outputs > kMostChannels || of.stride_y * of.stride_x > 1))) {
    return std::nullopt;
  }
  const auto axis = [&](int in, int out, int size, int stride, int pad) {
    return flipped ? Axis{out, in, size, 1, size - 1 - pad} : Axis{in, out, size, stride, pad};
  };
  return Thin{static_cast<int>(of.batch),
              static_cast<int>(flipped ? of.outputs : of.channels),
              static_cast<int>(flipped ? of.channels : of.outputs),
              axis(of.height, of.out_height, of.filter_height, of.stride_y, of.pad_y),
              axis(of.width, of.out_width, of.filter_width, of.stride_x, of.pad_x),
              flipped};
}

std::optional<Plan> plan_of(const kernels::Convolve& op, const StreamContext& context) {
  constexpr int kBandPixels = 512;
  std::optional<Thin> is = thin_of(op);
  if (!is) return std::nullopt;
  const bool sums = op.pass == Pass::filter_gradient;
  const bool large = int64_t{is->batch} * is->down.out * is->across.out >= int64_t{kBandPixels} * context.processors;
  const bool doubled = sums ? is->groups > 1 : large && is->groups % 2 == 0;
  dim3 blocks = sums ? dim3(1, pieces_of(is->groups, 2), pieces_of(is->octets, kWarps * kWarpOctets)) : dim3(1);
  const auto shared_bytes = [&] {
    const int gradients = pieces_of(is->band_rows * is->across.out, 16) * 16 * gradient_pitch(doubled ? 2 : 1);
    return int64_t{sizeof(uint4)} * (int64_t{is->patch_octets()} + (sums ? gradients : is->packed_octets()));
  };
  // Even bands, and enough of them for every multiprocessor.
  const int bands = std::max(pieces_of(is->down.out, std::max(1, kBandPixels / is->across.out)),
                             context.processors / (is->batch * blocks.y * blocks.z));
  is->band_rows = pieces_of(is->down.out, bands);
  while (is->band_rows > 1 && shared_bytes() > most_shared_bytes()) --is->band_rows;
  const int64_t room = context.workspace.size() / (sums ? sizeof(float) * is->filter_size() : 1);
  if (shared_bytes() > most_shared_bytes() || room == 0) return std::nullopt;
  // A small job leaves room for one on the other stream.
  const int most_blocks = (large ? 2 : 1) * context.processors;
  blocks.x = std::min<int64_t>({is->batch * is->bands(), pieces_of(most_blocks, blocks.y * blocks.z), room});
  return Plan{*is, {blocks, kThreads, static_cast<size_t>(shared_bytes())}, doubled};
}

template <class Kernel>
Kernel with_most_shared(Kernel kernel) {
  cuda::check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, most_shared_bytes()),
              "cudaFuncSetAttribute");
  return kernel;
}

}  // namespace

bool is_thin(const kernels::Convolve& op, const StreamContext& context) {
  return plan_of(op, context) && has_bf16_products(pack_filter);
}

void convolve_thin(const kernels::Convolve& op, const StreamContext& context) {
  const auto [is, grid, doubled] = plan_of(op, context).value();
  const auto numbers = [](kernels::Array array) { return static_cast<const Bf16*>(array.data); };
  void* const workspace = context.workspace.data();
  if (op.pass == Pass::filter_gradient) {
    launch(with_most_shared(doubled ? sum_filter_gradient<2> : sum_filter_gradient<1>), grid, context, is,
           numbers(op.x), numbers(op.y), static_cast<float*>(workspace));
    return add_parts(grid.blocks.x, is.filter_size(), {{{op.filter, op.add}}}, context);
  }
  launch(pack_filter, {pieces_of(8 * is.packed_octets(), kThreads)}, context, is, numbers(op.filter),
         static_cast<Bf16*>(workspace));
  launch(with_most_shared(doubled ? apply_filter<2> : apply_filter<1>), grid, context, is,
         numbers(is.flipped ? op.y : op.x), static_cast<const uint4*>(workspace), {is.flipped ? op.x : op.y, op.add});
}

}  // namespace ty::nn::gpu
