#pragma once

// Cuts a batch out of the stored samples. The host draws where; the device moves the pixels.

#include "engine/models/network/ops/clock.h"

namespace ty::network::ops {

struct Draw {
  uint32_t row = 0;
  /// The stored pixel that the first one is read from, and the way to the next. A step below 0 mirrors.
  float left = 0;
  float top = 0;
  float step_x = 1;
  float step_y = 1;
  /// The corner of the square that is blanked.
  int32_t blank_x = 0;
  int32_t blank_y = 0;
  int32_t blank_size = 0;
};

/// An element is `span` channels of a pixel. What lies outside a sample is 0, as its mean becomes.
struct CutSamples {
  uint32_t count;
  uint32_t span;
  uint32_t batch;
  int channels, height, width, stored_height, stored_width;
  const Clock* clock;
  const Draw* draws;
  const void* samples;
  bool floats;
  /// The samples are just this batch's, in its order.
  bool streamed;
  bool resample;
  bool reverse_channels;
  bool mean_by_pixel;
  const float* mean;
  const float* scale;
  Array to;

  TY_HOST_DEVICE float stored(uint64_t row, int y, int x, int channel) const {
    if (y < 0 || y >= stored_height || x < 0 || x >= stored_width) return 0;
    const uint32_t pixel = (y * stored_width + x) * channels;
    const uint64_t at =
        row * stored_height * stored_width * channels + pixel + (reverse_channels ? channels - 1 - channel : channel);
    const float value =
        floats ? static_cast<const float*>(samples)[at] : static_cast<float>(static_cast<const uint8_t*>(samples)[at]);
    return value - mean[mean_by_pixel ? pixel + channel : channel];
  }
  TY_HOST_DEVICE float seen(uint32_t sample, int y, int x, int channel) const {
    const Draw& draw = draws[clock->beat.first_draw + sample];
    if (y >= draw.blank_y && y < draw.blank_y + draw.blank_size && x >= draw.blank_x &&
        x < draw.blank_x + draw.blank_size)
      return 0;
    const uint64_t row = streamed ? sample : draw.row;
    float from_x = draw.left + static_cast<float>(x) * draw.step_x;
    float from_y = draw.top + static_cast<float>(y) * draw.step_y;
    if (!resample) return stored(row, static_cast<int>(from_y), static_cast<int>(from_x), channel);
    from_x = fminf(fmaxf(from_x, 0), static_cast<float>(stored_width - 1));
    from_y = fminf(fmaxf(from_y, 0), static_cast<float>(stored_height - 1));
    const int x0 = static_cast<int>(from_x);
    const int y0 = static_cast<int>(from_y);
    const float right = from_x - static_cast<float>(x0);
    const float lower = from_y - static_cast<float>(y0);
    const auto along = [&](int line) {
      return stored(row, line, x0, channel) * (1 - right) + stored(row, line, x0 + 1, channel) * right;
    };
    return along(y0) * (1 - lower) + along(y0 + 1) * lower;
  }
  TY_HOST_DEVICE void operator()(uint32_t element) const {
    const uint32_t first = element * span;
    const uint32_t pixel = first / channels;
    const int x = static_cast<int>(pixel % width);
    const int y = static_cast<int>(pixel / width % height);
    const uint32_t sample = pixel / width / height;
    const float mix = clock->beat.mix;
    for (uint32_t at = first; at < first + span; ++at) {
      const int channel = static_cast<int>(at - pixel * channels);
      float value = seen(sample, y, x, channel);
      if (mix > 0) value += mix * (seen((sample + 1) % batch, y, x, channel) - value);
      to.set(at, value * scale[channel]);
    }
  }
};

/// With mixup, classes stay apart in `others`, and any other targets are blended.
struct CutTargets {
  uint32_t count;
  uint32_t width;
  const Clock* clock;
  const Draw* draws;
  const float* targets;
  float* to;
  float* others;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const auto of = [&](uint32_t sample) {
      return targets[uint64_t{draws[clock->beat.first_draw + sample].row} * width + at % width];
    };
    const float own = of(at / width);
    const float other = of((at / width + 1) % (count / width));
    to[at] = others == nullptr && clock->beat.mix > 0 ? own + clock->beat.mix * (other - own) : own;
    if (others != nullptr) others[at] = other;
  }
};

}  // namespace ty::network::ops
