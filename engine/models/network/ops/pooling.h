#pragma once

#include "engine/models/network/ops/channelwise.h"

namespace ty::network::ops {

/// A half-open range.
struct Reach {
  int begin, end;
};

struct PoolAxis {
  int in, out, size, stride, pad;
  Divisor by_in{static_cast<uint32_t>(in)};
  Divisor by_out{static_cast<uint32_t>(out)};
  Divisor by_stride{static_cast<uint32_t>(stride)};

  TY_HOST_DEVICE int start(int output) const { return output * stride - pad; }
  TY_HOST_DEVICE Reach inputs(int output) const {
    const int first = start(output);
    return {first < 0 ? 0 : first, first + size > in ? in : first + size};
  }
  TY_HOST_DEVICE Reach outputs(int input) const {
    const auto last = static_cast<int>((input + pad) / by_stride);
    return {input + pad < size ? 0 : static_cast<int>((input + pad - size) / by_stride) + 1,
            last < out ? last + 1 : out};
  }
  /// As in Caffe, an average counts the padding, but not what hangs over it.
  TY_HOST_DEVICE int counted(int output) const {
    return start(output) + size > in + pad ? in + pad - start(output) : size;
  }
};

/// In place of a winner whose ReLU was closed.
inline constexpr uint16_t kNoWinner = UINT16_MAX;

/// A row is a pixel of the output. A maximum notes its place in the window, unless `winners` is null.
///
/// A maximum may be that of relu(x * scale + shift). Since that only keeps or turns the order of a channel's values, it
/// is applied to the winner alone, whose x is left in `chosen`.
struct Pool {
  uint32_t rows, channels;
  Type type;
  PoolAxis down, across;
  bool average;
  const void* x;
  uint16_t* winners;
  void* y;
  Channels by;
  bool relu = false;
  void* chosen = nullptr;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const uint32_t line = row / across.by_out;
    const uint32_t picture = line / down.by_out;
    const int out_x = static_cast<int>(row - line * across.out);
    const int out_y = static_cast<int>(line - picture * down.out);
    const Reach ys = down.inputs(out_y);
    const Reach xs = across.inputs(out_x);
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
      winner = each_lane<V>([&](int lane) { return result[lane] > 0 ? winner[lane] : kNoWinner; });
      result = each_lane<V>([&](int lane) { return result[lane] < 0 ? 0 : result[lane]; });
    }
    store<T, V>(y, place, result);
    if (winners == nullptr) return;
    Lanes<uint16_t, V> places;
    TY_UNROLL for (int lane = 0; lane < V; ++lane) places[lane] = static_cast<uint16_t>(static_cast<int>(winner[lane]));
    store_raw(winners, place, places);
  }
};

/// A row is a pixel of the input, which gathers from the windows that hold it. An average has no `winners`.
struct PoolGradient {
  uint32_t rows, channels;
  Type type;
  PoolAxis down, across;
  const void* gradient;
  const uint16_t* winners;
  Target to;
  /// As in ChannelGradient. The last three are all given, or none is.
  const float* scale = nullptr;
  const void* x = nullptr;
  const float* pull = nullptr;
  const float* push = nullptr;

  template <class T, int V>
  TY_HOST_DEVICE void at(uint32_t row, uint32_t channel) const {
    const Pack<V> in = load_or<T, V>(x, row * channels + channel, 0);
    const uint32_t line = row / across.by_in;
    const uint32_t picture = line / down.by_in;
    const int in_x = static_cast<int>(row - line * across.in);
    const int in_y = static_cast<int>(line - picture * down.in);
    const Reach ys = down.outputs(in_y);
    const Reach xs = across.outputs(in_x);
    Pack<V> sum = filled<V>(0);
    for (int out_y = ys.begin; out_y < ys.end; ++out_y) {
      for (int out_x = xs.begin; out_x < xs.end; ++out_x) {
        const uint32_t from = ((picture * down.out + out_y) * across.out + out_x) * channels + channel;
        const Pack<V> change = load<T, V>(gradient, from);
        if (winners == nullptr) {
          const float share = 1 / static_cast<float>(down.counted(out_y) * across.counted(out_x));
          sum = each_lane<V>([&](int lane) { return sum[lane] + change[lane] * share; });
          continue;
        }
        const int place = (in_y - down.start(out_y)) * across.size + in_x - across.start(out_x);
        const Lanes<uint16_t, V> won = load_raw<uint16_t, V>(winners, from);
        sum = each_lane<V>([&](int lane) { return sum[lane] + (won[lane] == place ? change[lane] : 0.0F); });
      }
    }
    const Pack<V> factor = load_or<float, V>(scale, channel, 1);
    const Pack<V> slope = load_or<float, V>(pull, channel, 0);
    const Pack<V> offset = load_or<float, V>(push, channel, 0);
    store<T, V>(to.array.data, row * channels + channel, each_lane<V>([&](int lane) {
                  return sum[lane] * factor[lane] + in[lane] * slope[lane] + offset[lane];
                }),
                to.add);
  }
};

}  // namespace ty::network::ops
