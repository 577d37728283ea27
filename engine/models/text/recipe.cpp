#include "engine/models/text/recipe.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/data/sizes.h"
#include "engine/data/text/numbers.h"
#include "engine/models/text/base_model.h"

namespace ty::text {

std::vector<int64_t> matryoshka_of(const TextSettings& settings) {
  const std::vector<std::string> given = split_at(settings.matryoshka(), ',');
  if (given.empty()) return {};
  const int64_t width = architecture_of(settings).width;
  std::set<int64_t> lengths = {width};
  for (const std::string& spelling : given) {
    const uint64_t length = data::whole_number(spelling).value_or(0);
    if (length == 0 || length > static_cast<uint64_t>(width)) {
      throw InputError(TY_TEXT("\"{0}\" in matryoshka is no length from 1 to {1}, the width of this model."), spelling,
                       width);
    }
    lengths.insert(static_cast<int64_t>(length));
  }
  return {lengths.begin(), lengths.end()};
}

transformer::TextNetSpec net_of(const TextSettings& settings, int64_t text_columns, int64_t classes) {
  using Kind = transformer::Objective::Kind;
  // These are in the order of TextSettings::Task.
  constexpr std::array kKinds = {Kind::classes, Kind::number, Kind::cosent, Kind::in_batch_negatives};
  const bool head = has_head(settings.task());
  return {.architecture = architecture_of(settings),
          .pooling =
              settings.pooling() == TextSettings::CLS ? transformer::Pooling::first_token : transformer::Pooling::mean,
          .objective = {.kind = kKinds.at(settings.task()),
                        .outputs = settings.task() == TextSettings::CLASSES ? classes
                                   : head                                   ? 1
                                                                            : 0,
                        .texts_a_sample = head ? 1 : static_cast<int>(text_columns) + settings.mined_negatives(),
                        .scale = static_cast<float>(settings.scale()),
                        .matryoshka = matryoshka_of(settings)},
          .longest = settings.max_length()};
}

transformer::ComputeOptions compute_options(const TextSettings& settings, const Device& device) {
  return {
      .device = device, .bf16 = settings.precision() == TextSettings::BF16, .deterministic = settings.deterministic()};
}

transformer::TextTrainingOptions training_options(const TextSettings& settings, const Device& device,
                                                  int64_t most_tokens) {
  return {.compute = compute_options(settings, device),
          .batch_size = settings.batch_size(),
          .most_tokens = most_tokens,
          .weight_decay = static_cast<float>(settings.weight_decay()),
          .clip_norm = static_cast<float>(settings.clip_gradients()),
          .head_rate_factor = static_cast<float>(settings.head_rate()),
          .label_smoothing = static_cast<float>(settings.label_smoothing())};
}

double expected_samples(const DatasetProfile& table, const TextSettings& settings) {
  const std::string& needed = settings.label().empty() ? settings.text() : settings.label();
  const int64_t rows = table.sizes<TableSizes>().rows - table.columns[find_columns(needed, table.columns)[0]].missing;
  return std::max(static_cast<double>(rows) * (1 - settings.holdout()), 1.0);
}

int64_t steps_for(double samples, const TextSettings& settings) {
  return static_cast<int64_t>(std::ceil(settings.epochs() * std::max(samples / settings.batch_size(), 1.0)));
}

float rate_at(int64_t step, int64_t total_steps, const TextSettings& settings) {
  const auto now = static_cast<double>(step), total = static_cast<double>(total_steps);
  const double warm = std::floor(settings.warmup() * total);
  return static_cast<float>(settings.learning_rate() *
                            (now < warm ? (now + 1) / warm : (total - now) / (total - warm)));
}

}  // namespace ty::text
