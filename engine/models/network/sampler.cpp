#include "engine/models/network/sampler.h"

#include <algorithm>
#include <numeric>

namespace ty::network {
namespace {

constexpr uint32_t kOrderPurpose = 0x4F524452;
constexpr uint32_t kCropPurpose = 0x43555453;
constexpr uint32_t kMixPurpose = 0x4D495855;

int between(uint32_t word, int low, int high) { return low + static_cast<int>(index_below(word, 0, high - low + 1)); }

/// By Marsaglia and Tsang's method, with the shape raised by one and brought back. It returns the logarithm.
double log_of_gamma_draw(double shape, RandomStream& stream) {
  const double d = shape + 2.0 / 3;
  while (true) {
    const RandomWords words = stream.next();
    const double normal = std::sqrt(-2 * std::log(1 - unit_float(words.a))) * std::cos(2 * M_PI * unit_float(words.b));
    const double v = std::pow(1 + normal / std::sqrt(9 * d), 3);
    if (v > 0 && std::log(1 - unit_float(words.c)) < normal * normal / 2 + d - d * v + d * std::log(v)) {
      return std::log(d * v) + std::log(1 - unit_float(words.d)) / shape;
    }
  }
}

}  // namespace

std::vector<uint32_t> all_rows(int64_t count) {
  std::vector<uint32_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

kernels::Crop centred(const InputPlan& input, uint32_t row) {
  const int left = (input.stored.width - input.seen.width) / 2;
  const int top = (input.stored.height - input.seen.height) / 2;
  return {row, static_cast<float>(left), static_cast<float>(top)};
}

Sampler::Sampler(const Recipe& recipe, std::vector<uint32_t> rows) : recipe_(recipe), rows_(std::move(rows)) {}

uint32_t Sampler::row_at(uint64_t position) {
  if (!recipe_.settings.shuffle()) return rows_[position % rows_.size()];
  if (const uint64_t epoch = position / rows_.size(); epoch != shuffled_epoch_) {
    shuffled_ = rows_;
    shuffle(shuffled_, RandomStream(recipe_.seed, kOrderPurpose, epoch));
    shuffled_epoch_ = epoch;
  }
  return shuffled_[position % rows_.size()];
}

kernels::Crop Sampler::crop_at(uint64_t position) {
  const NetSettings& settings = recipe_.settings;
  const SampleShape& stored = recipe_.input.stored;
  const SampleShape& seen = recipe_.input.seen;
  RandomStream stream(recipe_.seed, kCropPurpose, position);
  const RandomWords words = stream.next();
  kernels::Crop crop{row_at(position)};
  if (settings.min_crop_area() < 1) {
    const RandomWords more = stream.next();
    const double area = settings.min_crop_area() + (1 - settings.min_crop_area()) * unit_float(more.a);
    const double aspect = std::pow(4.0 / 3, 2 * unit_float(more.b) - 1);
    const double width = std::min(1.0, std::sqrt(area * aspect)) * stored.width;
    const double height = std::min(1.0, std::sqrt(area / aspect)) * stored.height;
    crop.step_x = static_cast<float>(width / seen.width);
    crop.step_y = static_cast<float>(height / seen.height);
    crop.left = static_cast<float>((stored.width - width) * unit_float(words.a) + (crop.step_x - 1) / 2);
    crop.top = static_cast<float>((stored.height - height) * unit_float(words.b) + (crop.step_y - 1) / 2);
  } else {
    crop.left = static_cast<float>(between(words.a, -settings.shift(), stored.width - seen.width + settings.shift()));
    crop.top = static_cast<float>(between(words.b, -settings.shift(), stored.height - seen.height + settings.shift()));
  }
  if ((settings.flip() || recipe_.train.feed.mirror) && (words.c & 1) != 0) {
    crop.left += static_cast<float>(seen.width - 1) * crop.step_x;
    crop.step_x = -crop.step_x;
  }
  crop.cutout_size = settings.cutout();
  crop.cutout_x = between(words.c, 0, seen.width - 1) - crop.cutout_size / 2;
  crop.cutout_y = between(words.d, 0, seen.height - 1) - crop.cutout_size / 2;
  return crop;
}

void Sampler::append(uint64_t batch, std::vector<kernels::Crop>& crops) {
  const uint64_t first = batch * recipe_.share.whole + recipe_.share.first;
  for (int64_t at = 0; at < recipe_.batch_size(); ++at) crops.push_back(crop_at(first + at));
}

float Sampler::mix(uint64_t batch) const {
  const double alpha = recipe_.settings.mixup();
  if (alpha == 0) return 0;
  RandomStream stream(recipe_.seed, kMixPurpose, batch);
  const double first = log_of_gamma_draw(alpha, stream);
  return static_cast<float>(1 / (1 + std::exp(std::abs(first - log_of_gamma_draw(alpha, stream)))));
}

}  // namespace ty::network
