#pragma once

#include "engine/nn/net.h"
#include "engine/nn/ops/batch_norm.h"
#include "engine/nn/ops/convolution.h"

namespace ty::nn {

struct Pooling {
  Window window;
  bool average = false;
  /// Whether the window is the whole map.
  bool global = false;
  /// Whether a last window may hang over the map's edge, as Caffe's do by default.
  bool round_up = false;

  void infer(LayerDraft& layer);
  void lower(Lowering& layer) const;
  std::string to_onnx(OnnxLayer& layer) const;
  /// Whether a maximum's place in its window does not fit the 16 bits that store it.
  bool overflows_argmax() const { return !average && int64_t{window.height} * window.width > UINT16_MAX; }
};

namespace kernels {

/// A half-open range.
struct Range {
  int begin, end;
};

struct PoolAxis {
  int in, out, size, stride, pad;
  Divisor by_in{static_cast<uint32_t>(in)};
  Divisor by_out{static_cast<uint32_t>(out)};
  Divisor by_stride{static_cast<uint32_t>(stride)};

  TY_HOST_DEVICE int start(int output) const { return output * stride - pad; }
  TY_HOST_DEVICE Range inputs(int output) const {
    const int first = start(output);
    return {first < 0 ? 0 : first, first + size > in ? in : first + size};
  }
  TY_HOST_DEVICE Range outputs(int input) const {
    const auto last = static_cast<int>((input + pad) / by_stride);
    return {input + pad < size ? 0 : static_cast<int>((input + pad - size) / by_stride) + 1,
            last < out ? last + 1 : out};
  }
  /// As in Caffe, an average counts the padding, but not what hangs over it.
  TY_HOST_DEVICE int counted(int output) const {
    return start(output) + size > in + pad ? in + pad - start(output) : size;
  }
};

/// Stands in place of an argmax whose value the ReLU has set to 0.
inline constexpr uint16_t kNoArgmax = UINT16_MAX;

/// A row is a pixel of the output. A maximum notes its place in the window, unless `argmax` is null.
///
/// A maximum may be that of relu(x * scale + shift). Since that only keeps or reverses the order of a channel's values,
/// it is applied to the winner alone, whose x is left in `chosen`.
struct Pool {
  uint32_t rows, channels;
  Type type;
  PoolAxis down, across;
  bool average;
  const void* x;
  uint16_t* argmax;
  void* y;
  ChannelAffine by;
  bool relu = false;
  void* chosen = nullptr;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const uint32_t line = row / across.by_out;
    const uint32_t picture = line / down.by_out;
    const int out_x = static_cast<int>(row - line * across.out);
    const int out_y = static_cast<int>(line - picture * down.out);
    const Range ys = down.inputs(out_y);
    const Range xs = across.inputs(out_x);
    const bool empty = ys.begin >= ys.end || xs.begin >= xs.end;
    const Pack<V> scale = load_or<float, V>(by.scale, channel, 1);
    const Pack<V> sign = each_lane<V>([&](int lane) { return copysignf(1, scale[lane]); });
    Pack<V> result = filled<V>(average || empty ? 0 : -INFINITY);
    const auto place_of = [&](int in_y, int in_x) {
      return static_cast<float>((in_y - down.start(out_y)) * across.size + in_x - across.start(out_x));
    };
    Pack<V> winner = filled<V>(place_of(ys.begin, xs.begin));
    for (int in_y = ys.begin; in_y < ys.end; ++in_y) {
      for (int in_x = xs.begin; in_x < xs.end; ++in_x) {
        const Pack<V> in = load<T, V>(x, ((picture * down.in + in_y) * across.in + in_x) * channels + channel);
        if (average) {
          result = each_lane<V>([&](int lane) { return result[lane] + in[lane]; });
          continue;
        }
        const auto place = place_of(in_y, in_x);
        TY_UNROLL for (int lane = 0; lane < V; ++lane) {
          const float value = in[lane] * sign[lane];
          const float best = result[lane];
          const float before = winner[lane];
          winner[lane] = before + (value <= best ? 0.0F : 1.0F) * (place - before);
          result[lane] = best > value ? best : value;
        }
      }
    }
    const float share = average && !empty ? 1 / static_cast<float>(down.counted(out_y) * across.counted(out_x)) : 1;
    result = each_lane<V>([&](int lane) { return result[lane] * sign[lane] * share; });
    const uint32_t place = row * channels + channel;
    if (chosen != nullptr) store<T, V>(chosen, place, result);
    const Pack<V> shift = load_or<float, V>(by.shift, channel, 0);
    result = each_lane<V>([&](int lane) { return result[lane] * scale[lane] + shift[lane]; });
    if (relu) {
      winner = each_lane<V>([&](int lane) { return result[lane] > 0 ? winner[lane] : kNoArgmax; });
      result = each_lane<V>([&](int lane) { return result[lane] < 0 ? 0 : result[lane]; });
    }
    store<T, V>(y, place, result);
    if (argmax == nullptr) return;
    Lanes<uint16_t, V> places;
    TY_UNROLL for (int lane = 0; lane < V; ++lane) places[lane] = static_cast<uint16_t>(static_cast<int>(winner[lane]));
    store_raw(argmax, place, places);
  }
};

/// A row is a pixel of the input, which gathers from the windows that hold it. An average has no `argmax`.
struct PoolGradient {
  uint32_t rows, channels;
  Type type;
  PoolAxis down, across;
  const void* gradient;
  const uint16_t* argmax;
  Destination to;
  /// These mean what they do in ChannelGradient. The last three are all given, or none is.
  const float* scale = nullptr;
  const void* x = nullptr;
  const float* x_factor = nullptr;
  const float* x_offset = nullptr;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const Pack<V> in = load_or<T, V>(x, row * channels + channel, 0);
    const uint32_t line = row / across.by_in;
    const uint32_t picture = line / down.by_in;
    const int in_x = static_cast<int>(row - line * across.in);
    const int in_y = static_cast<int>(line - picture * down.in);
    const Range ys = down.outputs(in_y);
    const Range xs = across.outputs(in_x);
    Pack<V> sum = filled<V>(0);
    for (int out_y = ys.begin; out_y < ys.end; ++out_y) {
      for (int out_x = xs.begin; out_x < xs.end; ++out_x) {
        const uint32_t from = ((picture * down.out + out_y) * across.out + out_x) * channels + channel;
        const Pack<V> dy = load<T, V>(gradient, from);
        if (argmax == nullptr) {
          const float share = 1 / static_cast<float>(down.counted(out_y) * across.counted(out_x));
          sum = each_lane<V>([&](int lane) { return sum[lane] + dy[lane] * share; });
          continue;
        }
        const int place = (in_y - down.start(out_y)) * across.size + in_x - across.start(out_x);
        const Lanes<uint16_t, V> won = load_raw<uint16_t, V>(argmax, from);
        sum = each_lane<V>([&](int lane) { return sum[lane] + (won[lane] == place ? dy[lane] : 0.0F); });
      }
    }
    const Pack<V> factor = load_or<float, V>(scale, channel, 1);
    const Pack<V> x_scale = load_or<float, V>(x_factor, channel, 0);
    const Pack<V> offset = load_or<float, V>(x_offset, channel, 0);
    store<T, V>(to.array.data, row * channels + channel, each_lane<V>([&](int lane) {
                  return sum[lane] * factor[lane] + in[lane] * x_scale[lane] + offset[lane];
                }),
                to.add);
  }
};

}  // namespace kernels
}  // namespace ty::nn
