#include "engine/models/network/input_statistics.h"

#include <algorithm>
#include <cmath>

#include "engine/core/parallel.h"
#include "engine/family/class_weights.h"
#include "engine/models/network/caffe/build_net.h"
#include "engine/nn/kernels/array.h"

namespace ty::network {
namespace {

using Moments = kernels::Sums<double>;

/// Each channel's mean and deviation.
std::vector<Moments> measure(const InputPlan& input, const SampleSet& samples, std::span<const uint32_t> rows) {
  constexpr int64_t kEnoughValues = int64_t{1} << 22;
  const int64_t channels = input.stored.channels;
  const int64_t count = std::min(std::ssize(rows), std::max<int64_t>(kEnoughValues / input.stored.size(), 128));
  std::vector<Moments> sums(count * channels);
  parallel_for(count, 16, [&](int64_t begin, int64_t end) {
    std::vector<float> buffer(input.stored.size());
    const auto bytes = std::as_writable_bytes(std::span(buffer)).first(input.sample_bytes());
    for (int64_t at = begin; at < end; ++at) {
      input.read(samples, rows[at * std::ssize(rows) / count], bytes);
      for (int64_t place = 0; place < input.stored.size(); ++place) {
        const double value = input.floats ? buffer[place] : static_cast<float>(bytes[place]);
        Moments& sum = sums[at * channels + place % channels];
        sum = {sum.first + value, sum.second + value * value};
      }
    }
  });
  const auto values = static_cast<double>(count * input.stored.height * input.stored.width);
  std::vector<Moments> moments(channels);
  for (int64_t at = 0; at < std::ssize(sums); ++at) {
    moments[at % channels].first += sums[at].first / values;
    moments[at % channels].second += sums[at].second / values;
  }
  for (Moments& of : moments) of.second = std::sqrt(std::max(of.second - of.first * of.first, 0.0));
  // Bytes with one channel a value are a flattened picture, whose rare corners must not be blown up.
  const double floor = input.floats ? 0 : 16;
  for (Moments& of : moments)
    of.second = std::max(of.second, floor) > 1e-6 * std::abs(of.first) ? std::max(of.second, floor) : 1;
  if (input.reverse_channels) std::ranges::reverse(moments);
  return moments;
}

/// Empty for "data".
std::vector<double> given_numbers(std::string_view key, const std::string& list, size_t channels) {
  if (lower_case(list) == "data") return {};
  std::vector<double> numbers = numbers_of(key, list);
  if (numbers.size() == 1) numbers.resize(channels, numbers[0]);
  if (numbers.size() == channels) return numbers;
  throw InputError(TY_TEXT("The setting \"{0}\" has {1} numbers. Give {2}, or the word data."), key, numbers.size(),
                   channels);
}

}  // namespace

InputNormalization find_normalization(const Recipe& recipe, const SampleSet& samples, std::span<const uint32_t> rows) {
  const size_t channels = recipe.input.stored.channels;
  const Feed& feed = recipe.train.feed;
  InputNormalization found{std::vector<float>(channels), std::vector<float>(channels, feed.scale)};
  if (!recipe.settings.normalize()) {
    if (!feed.mean_file.empty()) return {read_mean_file(feed.mean_file, recipe.input.stored), found.scale};
    for (size_t at = 0; at < channels && !feed.mean_values.empty(); ++at)
      found.mean[at] = feed.mean_values[at % feed.mean_values.size()];
    return found;
  }
  const std::vector<double> means = given_numbers("input_mean", recipe.settings.input_mean(), channels);
  const std::vector<double> deviations = given_numbers("input_deviation", recipe.settings.input_deviation(), channels);
  if (std::ranges::any_of(deviations, [](double deviation) { return deviation <= 0; })) {
    throw InputError(TY_TEXT("The setting \"input_deviation\" must be above 0."));
  }
  const auto measured =
      means.empty() || deviations.empty() ? measure(recipe.input, samples, rows) : std::vector<Moments>();
  for (size_t at = 0; at < channels; ++at) {
    found.mean[at] = static_cast<float>(means.empty() ? measured[at].first : means[at]);
    found.scale[at] = static_cast<float>(1 / (deviations.empty() ? measured[at].second : deviations[at]));
  }
  return found;
}

TargetUnits find_target_units(const Recipe& recipe, const SampleSet& samples) {
  TargetUnits units;
  if (!recipe.settings.normalize() || recipe.data.targets != TargetKind::numbers) return units;
  const std::span<const float> targets = samples.targets();
  const auto rows = static_cast<double>(samples.rows());
  for (int output = 0; output < recipe.data.outputs; ++output) {
    double mean = 0;
    double variance = 0;
    for (size_t at = output; at < targets.size(); at += recipe.data.outputs) mean += targets[at] / rows;
    for (size_t at = output; at < targets.size(); at += recipe.data.outputs)
      variance += std::pow(targets[at] - mean, 2) / rows;
    units.offset.push_back(static_cast<float>(mean));
    units.scale.push_back(variance > 1e-12 * mean * mean ? static_cast<float>(std::sqrt(variance)) : 1);
  }
  return units;
}

std::vector<float> in_units(std::span<const float> targets, const TargetUnits& units) {
  std::vector<float> values(targets.begin(), targets.end());
  const size_t width = units.scale.size();
  for (size_t at = 0; width > 0 && at < values.size(); ++at)
    values[at] = (values[at] - units.offset[at % width]) / units.scale[at % width];
  return values;
}

std::vector<float> find_class_weights(const Recipe& recipe, const SampleSet& samples, std::span<const uint32_t> rows) {
  const bool has_classes = recipe.data.targets == TargetKind::one_class;
  std::vector<float> labels(has_classes ? rows.size() : 0);
  for (size_t at = 0; at < labels.size(); ++at) labels[at] = samples.targets()[rows[at]];
  return class_weights(recipe.settings.class_weights(), has_classes ? recipe.data.outputs : 0, labels);
}

}  // namespace ty::network
