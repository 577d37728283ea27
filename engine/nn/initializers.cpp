#include "engine/nn/initializers.h"

#include <cmath>
#include <numbers>
#include <numeric>

#include "engine/core/parallel.h"

namespace ty::nn {
namespace {

constexpr uint32_t kFillPurpose = 0x46494C4C;

float gaussian(const RandomWords& words) {
  return std::sqrt(-2 * std::log(1 - unit_float(words.a))) *
         std::cos(2 * std::numbers::pi_v<float> * unit_float(words.b));
}

/// The filter with which a deconvolution interpolates.
float bilinear(const Shape& shape, int64_t at) {
  const int64_t width = shape.back();
  const int64_t height = shape.size() < 2 ? 1 : shape[shape.size() - 2];
  const float reach = std::ceil(static_cast<float>(width) / 2);
  const auto share = [&](int64_t place) {
    return 1 - std::abs((static_cast<float>(place) - static_cast<float>(width - 1) / 2) / reach);
  };
  return share(at % width) * share(at / width % height);
}

void fill(const Parameter& parameter, std::span<float> values, uint64_t seed, int64_t first) {
  using Kind = Initializer::Kind;
  const Initializer& initializer = parameter.initializer;
  const Shape& shape = parameter.shape;
  if (initializer.kind == Kind::constant) return std::fill(values.begin(), values.end(), initializer.value);
  const int64_t row = count_of(shape, 1);
  const auto outputs = static_cast<float>(count_of(shape, 0, 1));
  const auto fan_in = static_cast<float>(row);
  const float fan_out = outputs * static_cast<float>(count_of(shape, 2));
  const float fan = initializer.fan == Initializer::Fan::in    ? fan_in
                    : initializer.fan == Initializer::Fan::out ? fan_out
                                                               : (fan_in + fan_out) / 2;
  const auto draw = [&](int64_t at) -> float {
    const RandomWords words = RandomStream(seed, kFillPurpose, first + at).next();
    switch (initializer.kind) {
      case Kind::uniform:
        return initializer.min + (initializer.max - initializer.min) * unit_float(words.a);
      case Kind::xavier:
        return (2 * unit_float(words.a) - 1) * std::sqrt(3 / fan);
      case Kind::msra:
        return gaussian(words) * std::sqrt(2 / fan);
      case Kind::bilinear:
        return bilinear(shape, at);
      case Kind::positive_unitball:
        return 1 - unit_float(words.a);
      default: {
        const bool dropped =
            initializer.sparse >= 0 && unit_float(words.c) * outputs >= static_cast<float>(initializer.sparse);
        return dropped ? 0 : initializer.mean + initializer.deviation * gaussian(words);
      }
    }
  };
  parallel_for(std::ssize(values), 1 << 15, [&](int64_t begin, int64_t end) {
    for (int64_t at = begin; at < end; ++at) values[at] = draw(at);
  });
  for (size_t start = 0; initializer.kind == Kind::positive_unitball && start < values.size(); start += row) {
    const std::span<float> part = values.subspan(start, row);
    const float sum = std::reduce(part.begin(), part.end());
    for (float& value : part) value /= sum;
  }
}

}  // namespace

std::vector<float> initial_weights(const ParameterLayout& layout, uint64_t seed) {
  std::vector<float> plain(layout.plain_size());
  for (const Slot& slot : layout.all()) {
    fill(slot.parameter, std::span(plain).subspan(slot.plain_offset, count_of(slot.parameter.shape)), seed,
         slot.plain_offset);
  }
  return plain;
}

}  // namespace ty::nn
