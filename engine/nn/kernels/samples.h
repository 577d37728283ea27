#pragma once

// Kernels that gather a batch from stored samples. The host chooses the rows and the crops, and the device copies them.

#include "engine/nn/kernels/step_state.h"

namespace ty::nn::kernels {

/// One sample of a batch. A vector has only its row.
struct Crop {
  uint32_t row = 0;
  /// The first pixel is read at this stored position, and each next one a step further. A step below 0 mirrors.
  float left = 0;
  float top = 0;
  float step_x = 1;
  float step_y = 1;
  /// Cutout sets the square with this corner and size to 0.
  int32_t cutout_x = 0;
  int32_t cutout_y = 0;
  int32_t cutout_size = 0;
};

/// Crops, resizes, normalises and mixes pictures. An element is `span` channels of a pixel. Pixels outside a picture
/// are 0.
struct GatherImages {
  uint32_t count;
  uint32_t span;
  uint32_t batch;
  int channels, height, width, stored_height, stored_width;
  const StepState* state;
  const Crop* crops;
  const void* samples;
  bool floats;
  /// Whether `samples` holds only this batch, in its order.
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
    const Crop& crop = crops[state->batch.first_sample + sample];
    if (y >= crop.cutout_y && y < crop.cutout_y + crop.cutout_size && x >= crop.cutout_x &&
        x < crop.cutout_x + crop.cutout_size)
      return 0;
    const uint64_t row = streamed ? sample : crop.row;
    float from_x = crop.left + static_cast<float>(x) * crop.step_x;
    float from_y = crop.top + static_cast<float>(y) * crop.step_y;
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
    const float mix = state->batch.mix;
    for (uint32_t at = first; at < first + span; ++at) {
      const int channel = static_cast<int>(at - pixel * channels);
      float value = seen(sample, y, x, channel);
      if (mix > 0) value += mix * (seen((sample + 1) % batch, y, x, channel) - value);
      to.set(at, value * scale[channel]);
    }
  }
};

/// Normalises and mixes vectors of floats, such as the rows of a table.
struct GatherVectors {
  uint32_t count;
  uint32_t width;
  const StepState* state;
  const Crop* crops;
  const float* samples;
  bool streamed;
  const float* mean;
  const float* scale;
  Array to;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const uint32_t column = at % width;
    const auto of = [&](uint32_t sample) {
      const uint64_t row = streamed ? sample : crops[state->batch.first_sample + sample].row;
      return samples[row * width + column] - mean[column];
    };
    float value = of(at / width);
    if (state->batch.mix > 0) value += state->batch.mix * (of((at / width + 1) % (count / width)) - value);
    to.set(at, value * scale[column]);
  }
};

/// With mixup, numbers are blended. Class labels cannot be, so the next sample's label goes to `others`.
struct GatherTargets {
  uint32_t count;
  uint32_t width;
  const StepState* state;
  const Crop* crops;
  const float* targets;
  float* to;
  float* others;

  TY_HOST_DEVICE void operator()(uint32_t at) const {
    const auto of = [&](uint32_t sample) {
      return targets[uint64_t{crops[state->batch.first_sample + sample].row} * width + at % width];
    };
    const float own = of(at / width);
    const float other = of((at / width + 1) % (count / width));
    to[at] = others == nullptr && state->batch.mix > 0 ? own + state->batch.mix * (other - own) : own;
    if (others != nullptr) others[at] = other;
  }
};

}  // namespace ty::nn::kernels
