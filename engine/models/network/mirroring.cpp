#include "engine/models/network/mirroring.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include "engine/core/parallel.h"

namespace ty::network {
namespace {

constexpr int kSide = 32;
constexpr size_t kMostOfAClass = 48;
constexpr size_t kMostPictures = 600;
/// In standard deviations of the statistic, which has heavy tails.
constexpr double kClearAgreement = 6;

using Plane = std::vector<float>;

/// Returns how far each pixel lies from the picture's usual colour. That is the same for light and for dark ink.
Plane contrast_of(const Samples& samples, uint32_t row) {
  const SampleShape shape{samples.facts.shape.channels, kSide, kSide};
  std::vector<uint8_t> pixels(shape.size()), channel(size_t{kSide} * kSide);
  samples.train->read(row, shape, Fit::stretch, std::as_writable_bytes(std::span(pixels)));
  Plane contrast(channel.size());
  for (int colour = 0; colour < shape.channels; ++colour) {
    for (size_t at = 0; at < channel.size(); ++at) channel[at] = pixels[at * shape.channels + colour];
    std::ranges::nth_element(channel, channel.begin() + std::ssize(channel) / 2);
    const int median = channel[channel.size() / 2];
    for (size_t at = 0; at < channel.size(); ++at)
      contrast[at] =
          std::max(contrast[at], static_cast<float>(std::abs(pixels[at * shape.channels + colour] - median)));
  }
  return contrast;
}

/// Counts the 3 x 3 patterns of strong contrast, which describe a shape wherever it lies.
Plane count_patterns(const Plane& contrast) {
  const float strong = std::ranges::max(contrast) / 2;
  Plane counts(1 << 9);
  for (int y = 0; y + 2 < kSide; ++y) {
    for (int x = 0; x + 2 < kSide; ++x) {
      unsigned pattern = 0;
      for (int at = 0; at < 9; ++at)
        pattern = pattern << 1 | (contrast[(y + at / 3) * kSide + x + at % 3] > strong ? 1 : 0);
      ++counts[pattern];
    }
  }
  for (float& count : counts) count = std::sqrt(count);
  return counts;
}

/// Returns the difference, scaled to length 1.
Plane direction_between(Plane one, const Plane& other) {
  std::ranges::transform(one, other, one.begin(), std::minus());
  const float length = std::sqrt(std::inner_product(one.begin(), one.end(), one.begin(), 1e-6F));
  for (float& value : one) value /= length;
  return one;
}

/// How a picture differs from its mirror image: in where things lie, and in their shapes.
using Asymmetry = std::array<Plane, 2>;

Asymmetry asymmetry_of(const Plane& contrast) {
  Plane mirrored = contrast;
  for (auto row = mirrored.begin(); row != mirrored.end(); row += kSide) std::reverse(row, row + kSide);
  return {direction_between(contrast, mirrored), direction_between(count_patterns(contrast), count_patterns(mirrored))};
}

/// If direction does not matter, each asymmetry is as likely as its opposite, and the products of pairs cancel.
bool agree(std::span<const Asymmetry> pictures, size_t kind) {
  double sum = 0, squares = 0;
  for (size_t one = 0; one < pictures.size(); ++one) {
    const Plane& own = pictures[one].at(kind);
    for (const Asymmetry& other : pictures.first(one)) {
      const double product = std::inner_product(own.begin(), own.end(), other.at(kind).begin(), 0.0F);
      sum += product;
      squares += product * product;
    }
  }
  return sum > kClearAgreement * std::sqrt(squares);
}

}  // namespace

std::optional<int> class_with_direction(const Samples& samples, std::span<const uint32_t> rows) {
  if (samples.facts.floats) return std::nullopt;
  std::map<int, std::vector<uint32_t>> of_class;
  for (const uint32_t row : rows)
    of_class[samples.facts.targets == TargetKind::one_class ? static_cast<int>(samples.train->targets()[row]) : 0]
        .push_back(row);
  const size_t stride = of_class.size() * kMostOfAClass / kMostPictures + 1;
  for (size_t place = 0; const auto& [label, members] : of_class) {
    if (place++ % stride != 0) continue;
    std::vector<Asymmetry> pictures(std::min(members.size(), kMostOfAClass));
    const std::span<const uint32_t> own = members;
    parallel_for(std::ssize(pictures), 1, [&](int64_t at, int64_t /*end*/) {
      pictures[at] = asymmetry_of(contrast_of(samples, own[at * own.size() / pictures.size()]));
    });
    if (agree(pictures, 0) || agree(pictures, 1)) return label;
  }
  return std::nullopt;
}

}  // namespace ty::network
