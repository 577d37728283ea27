#include "engine/data/images/pictures/resample.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ty::data {
namespace {

constexpr int kFractionBits = 22;
constexpr int32_t kFixedHalf = 1 << (kFractionBits - 1);

/// One output is the sum of the inputs from `first` on, times these weights in fixed point.
struct Footprint {
  int64_t first = 0;
  std::vector<int32_t> weights;
};

double filter_at(double distance, bool bicubic) {
  const double x = std::abs(distance);
  if (!bicubic) return std::max(1 - x, 0.0);
  return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? (((x - 5) * x + 8) * x - 4) * -0.5 : 0;
}

std::vector<Footprint> footprints_of(int64_t inputs, const ResampledAxis& axis, const Resampling& how) {
  const double step = static_cast<double>(inputs) / static_cast<double>(axis.length);
  const double widening = std::max(step, 1.0);
  const double reach = (how.bicubic ? 2 : 1) * widening;
  std::vector<Footprint> all(how.side);
  std::vector<double> weights;
  for (int64_t output = axis.first; Footprint & footprint : all) {
    const double centre = (static_cast<double>(output++) + 0.5) * step;
    footprint.first = std::max<int64_t>(std::llround(centre - reach), 0);
    weights.resize(std::min<int64_t>(std::llround(centre + reach), inputs) - footprint.first);
    double sum = 0;
    for (int64_t input = footprint.first; double& weight : weights)
      sum += weight = filter_at((static_cast<double>(input++) + 0.5 - centre) / widening, how.bicubic);
    for (const double weight : weights)
      footprint.weights.push_back(static_cast<int32_t>(std::lround(weight / sum * (1 << kFractionBits))));
  }
  return all;
}

uint8_t rounded_byte(int32_t sum) {
  return static_cast<uint8_t>(std::clamp((sum + kFixedHalf) >> kFractionBits, 0, 255));
}

template <int kChannels>
void resample_row(const uint8_t* row, const std::vector<Footprint>& columns, uint8_t* out) {
  for (const Footprint& column : columns) {
    std::array<int32_t, kChannels> sums = {};
    const uint8_t* pixel = row + column.first * kChannels;
    for (const int32_t weight : column.weights) {
      for (int32_t& sum : sums) sum += weight * *pixel++;
    }
    for (int channel = 0; channel < 3; ++channel) *out++ = rounded_byte(sums[channel % kChannels]);
  }
}

void add_weighted(const uint8_t* __restrict row, int32_t weight, int64_t count, int32_t* __restrict sums) {
  for (int64_t at = 0; at < count; ++at) sums[at] += weight * row[at];
}

}  // namespace

void resample(const Picture& picture, const Resampling& how, std::span<std::byte> out) {
  const SampleShape& from = picture.shape;
  const std::vector<Footprint> columns = footprints_of(from.width, how.across, how);
  const std::vector<Footprint> rows = footprints_of(from.height, how.down, how);
  const int64_t top = rows.front().first, bottom = rows.back().first + std::ssize(rows.back().weights);
  const int64_t row_size = int64_t{3} * how.side;
  std::vector<uint8_t> narrowed((bottom - top) * row_size);
  for (int64_t row = top; row < bottom; ++row) {
    (from.channels == 3 ? resample_row<3> : resample_row<1>)(&picture.pixels[row * from.width * from.channels], columns,
                                                             &narrowed[(row - top) * row_size]);
  }
  std::vector<int32_t> sums(row_size);
  auto* next = reinterpret_cast<uint8_t*>(out.data());
  for (const Footprint& row : rows) {
    std::ranges::fill(sums, 0);
    for (int64_t input = row.first - top; const int32_t weight : row.weights)
      add_weighted(&narrowed[input++ * row_size], weight, row_size, sums.data());
    next = std::ranges::transform(sums, next, rounded_byte).out;
  }
}

}  // namespace ty::data
