#include <algorithm>
#include <array>
#include <cmath>

#include "engine/data/images/pictures/picture.h"

namespace ty::data {
namespace {

/// Along one axis: output i is the weighted sum of `count` inputs from first[i].
struct Taps {
  int64_t count = 0;
  std::vector<int64_t> first;
  std::vector<float> weights;
};

/// Each output is the mean over a window, in the middle `length` of the inputs. A window is at least one input wide,
/// which makes enlarging linear.
Taps taps_for(int64_t inputs, double length, int64_t outputs) {
  const double step = length / outputs;
  const double window = std::max(step, 1.0);
  const auto size = static_cast<double>(inputs);
  Taps taps{.count = std::min(static_cast<int64_t>(std::ceil(window)) + 1, inputs)};
  for (int64_t output = 0; output < outputs; ++output) {
    const double centre = (size - length) / 2 + (output + 0.5) * step;
    const double begin = std::max(centre - window / 2, 0.0);
    const double end = std::min(centre + window / 2, size);
    const int64_t first = std::min(static_cast<int64_t>(begin), inputs - taps.count);
    taps.first.push_back(first);
    for (int64_t input = first; input < first + taps.count; ++input) {
      const double overlap = std::min<double>(end, input + 1) - std::max<double>(begin, input);
      taps.weights.push_back(static_cast<float>(std::max(overlap, 0.0) / (end - begin)));
    }
  }
  return taps;
}

void add_row(const uint8_t* __restrict row, float weight, int64_t count, float* __restrict sums) {
  for (int64_t index = 0; index < count; ++index) sums[index] += weight * row[index];
}

/// Takes `kAtOnce` channels together.
template <int kAtOnce>
void mix_columns(const float* sums, int channels, const Taps& taps, uint8_t* out) {
  const float* weights = taps.weights.data();
  for (const int64_t first : taps.first) {
    for (int channel = 0; channel < channels; channel += kAtOnce) {
      const float* input = sums + first * channels + channel;
      std::array<float, kAtOnce> values;
      values.fill(0.5F);
      for (int64_t tap = 0; tap < taps.count; ++tap) {
        for (int lane = 0; lane < kAtOnce; ++lane) values[lane] += weights[tap] * input[tap * channels + lane];
      }
      for (const float value : values) *out++ = static_cast<uint8_t>(value);
    }
    weights += taps.count;
  }
}

void scale(const uint8_t* pixels, const SampleShape& from, int height, int width, Fit fit, uint8_t* out) {
  const double across = static_cast<double>(from.width) / width;
  const double down = static_cast<double>(from.height) / height;
  const double least = std::min(across, down);
  const Taps columns = taps_for(from.width, fit == Fit::cover ? least * width : from.width, width);
  const Taps rows = taps_for(from.height, fit == Fit::cover ? least * height : from.height, height);
  const int64_t row_size = int64_t{from.width} * from.channels;
  std::vector<float> sums(row_size);
  for (int64_t row = 0; row < height; ++row) {
    std::ranges::fill(sums, 0.0F);
    for (int64_t tap = 0; tap < rows.count; ++tap) {
      const float weight = rows.weights[row * rows.count + tap];
      if (weight > 0) add_row(pixels + (rows.first[row] + tap) * row_size, weight, row_size, sums.data());
    }
    (from.channels == 3 ? mix_columns<3> : mix_columns<1>)(sums.data(), from.channels, columns,
                                                           out + row * width * from.channels);
  }
}

void convert(const uint8_t* pixels, const SampleShape& to, uint8_t* out) {
  const int64_t count = int64_t{to.height} * to.width;
  if (to.channels == 3) {
    for (int64_t pixel = 0; pixel < count; ++pixel) std::fill_n(out + pixel * 3, 3, pixels[pixel]);
    return;
  }
  for (int64_t pixel = 0; pixel < count; ++pixel, pixels += 3)
    out[pixel] = (299 * pixels[0] + 587 * pixels[1] + 114 * pixels[2] + 500) / 1000;
}

}  // namespace

void resize(Bytes pixels, const SampleShape& from, const SampleShape& to, Fit fit, std::span<std::byte> out) {
  const auto* input = reinterpret_cast<const uint8_t*>(pixels.data());
  auto* output = reinterpret_cast<uint8_t*>(out.data());
  if (from == to) {
    std::ranges::copy(pixels, out.begin());
  } else if (from.channels == to.channels) {
    scale(input, from, to.height, to.width, fit, output);
  } else if (from.height == to.height && from.width == to.width) {
    convert(input, to, output);
  } else {
    std::vector<uint8_t> scaled(SampleShape{from.channels, to.height, to.width}.size());
    scale(input, from, to.height, to.width, fit, scaled.data());
    convert(scaled.data(), to, output);
  }
}

}  // namespace ty::data
