#include <algorithm>
#include <array>
#include <cmath>

#include "engine/data/images/pictures/picture.h"

namespace ty::data {
namespace {

/// The filter along one axis: output i is the weighted sum of `count` inputs from first[i].
struct Taps {
  int64_t count = 0;
  std::vector<int64_t> first;
  std::vector<float> weights;
};

struct Pixels {
  const uint8_t* values;
  SampleShape shape;
  Interval across;
  Interval down;
};

Interval middle_of(const Interval& whole, double length) { return {whole.begin + (whole.length - length) / 2, length}; }

/// Each output is the mean over a window. That is at least one input wide, which makes enlarging linear.
Taps taps_for(int64_t inputs, const Interval& extent, int64_t outputs) {
  const double step = extent.length / outputs;
  const double window = std::max(step, 1.0);
  const auto size = static_cast<double>(inputs);
  Taps taps{.count = std::min(static_cast<int64_t>(std::ceil(window)) + 1, inputs)};
  for (int64_t output = 0; output < outputs; ++output) {
    const double centre = extent.begin + (output + 0.5) * step;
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

/// Filters a row horizontally, `kAtOnce` channels at a time.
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

void scale(const Pixels& pixels, int height, int width, Fit fit, uint8_t* out) {
  const auto& [values, from, across, down] = pixels;
  const double step = std::min(across.length / width, down.length / height);
  const Taps columns = taps_for(from.width, fit == Fit::cover ? middle_of(across, step * width) : across, width);
  const Taps rows = taps_for(from.height, fit == Fit::cover ? middle_of(down, step * height) : down, height);
  const int64_t row_size = int64_t{from.width} * from.channels;
  std::vector<float> sums(row_size);
  for (int64_t row = 0; row < height; ++row) {
    std::ranges::fill(sums, 0.0F);
    for (int64_t tap = 0; tap < rows.count; ++tap) {
      const float weight = rows.weights[row * rows.count + tap];
      if (weight > 0) add_row(values + (rows.first[row] + tap) * row_size, weight, row_size, sums.data());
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

void reshape(const Pixels& pixels, const SampleShape& to, Fit fit, std::span<std::byte> out) {
  const SampleShape& from = pixels.shape;
  auto* output = reinterpret_cast<uint8_t*>(out.data());
  if (from == to) {
    std::copy_n(pixels.values, to.size(), output);
  } else if (from.channels == to.channels) {
    scale(pixels, to.height, to.width, fit, output);
  } else if (from.height == to.height && from.width == to.width) {
    convert(pixels.values, to, output);
  } else {
    std::vector<uint8_t> scaled(SampleShape{from.channels, to.height, to.width}.size());
    scale(pixels, to.height, to.width, fit, scaled.data());
    convert(scaled.data(), to, output);
  }
}

}  // namespace

void resize(Bytes pixels, const SampleShape& from, const SampleShape& to, Fit fit, std::span<std::byte> out) {
  const Interval across{0, static_cast<double>(from.width)};
  const Interval down{0, static_cast<double>(from.height)};
  reshape({reinterpret_cast<const uint8_t*>(pixels.data()), from, across, down}, to, fit, out);
}

void resize(const Picture& picture, const SampleShape& to, Fit fit, std::span<std::byte> out) {
  reshape({picture.pixels.data(), picture.shape, picture.across, picture.down}, to, fit, out);
}

}  // namespace ty::data
