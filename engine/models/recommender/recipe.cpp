#include "engine/models/recommender/recipe.h"

#include "engine/data/graphs/folder.h"
#include "engine/device/module.h"
#include "engine/models/recommender/settings.pb.h"

namespace ty::recommender {

using proto::RecommenderSettings;

const Module& module_for(const Device& device) {
  return load_module<Module>(device.is_gpu() ? "recommender-cuda" : "recommender-cpu");
}

void resolve_settings(RunSpec& spec, const InteractionSizes& data) {
  // The softmax model multiplies every user with every item. At these sizes, a trial takes a core or a GPU seconds.
  const double most_products = spec.devices == "cpu" ? 1.5e9 : 1e11;
  auto& settings = spec.settings.as<RecommenderSettings>();
  if (!settings.has_dim())
    settings.set_dim(static_cast<int>(std::clamp<int64_t>(std::min(data.users, data.items) / 32 * 8, 8, 128)));
  if (settings.dim() % 8 != 0)
    throw InputError(TY_TEXT("The recommender's dim must be a multiple of 8, and {0} is not."), settings.dim());
  if (!settings.has_method()) {
    const double products = static_cast<double>(data.users) * static_cast<double>(data.items) * settings.dim();
    const bool compares = products <= most_products && settings.holdout() > 0;
    settings.set_method(compares ? RecommenderSettings::BEST : RecommenderSettings::ALS);
  }
  if (!settings.has_epochs()) settings.set_epochs(settings.holdout() > 0 ? 6 : 12);
  // Any rated item is a hit, so validation could not tell that a low rating should weigh less.
  if (!settings.has_value_weight()) settings.set_value_weight(data.values == ValueKind::counts ? -1 : 1);
  if (!settings.has_recency()) settings.set_recency(data.timed ? -1 : 0);
  if (settings.recency() > 0 && !data.timed)
    throw InputError(
        TY_TEXT("This data has no times, so recency must be 0. To name its times, set the option time_column."));
  if (settings.min_value() > 0 && data.values == ValueKind::none)
    throw InputError(TY_TEXT(
        "This data has no ratings or counts, so min_value must be 0. To name them, set the option value_column."));
  settings.set_refit(settings.holdout() > 0 && (!settings.has_refit() || settings.refit()));
  if (!settings.has_test_file()) settings.set_test_file(data::scoring_files(spec.dataset.source).edges);
}

Shape shape_of(const RunSpec& spec, const InteractionSizes& data) {
  return {.users = data.users,
          .items = data.items,
          .interactions = data.interactions,
          .dim = spec.settings.as<RecommenderSettings>().dim()};
}

Shape shape_of(const RunSpec& spec, const Interactions& data) {
  return shape_of(spec, InteractionSizes{std::ssize(data.items), data.user_count(), data.item_count()});
}

LearnerSettings learner_settings(const RunSpec& spec, const Shape& shape) {
  const auto& settings = spec.settings.as<RecommenderSettings>();
  return {.shape = shape,
          .seed = spec.seed,
          .epochs = settings.epochs(),
          .learning_rate = static_cast<float>(settings.learning_rate()),
          .with_softmax = settings.method() != RecommenderSettings::ALS};
}

SearchSpace search_space(const RunSpec& spec, const Shape& shape, bool validates) {
  const auto& settings = spec.settings.as<RecommenderSettings>();
  const auto given_or = [](double given, double usual) { return static_cast<float>(given > 0 ? given : usual); };
  const double density = static_cast<double>(shape.interactions) / static_cast<double>(shape.users * shape.items);
  return {.first = {.method = settings.method() == RecommenderSettings::SOFTMAX ? Method::softmax : Method::als,
                    .regularization = given_or(settings.regularization(), 0.45),
                    .unobserved_weight = given_or(settings.unobserved_weight(), 1.5 * std::sqrt(density)),
                    .weight_decay = given_or(settings.weight_decay(), 2),
                    .emphasis = {.value = static_cast<float>(settings.value_weight() < 0 ? 1 : settings.value_weight()),
                                 .recency = static_cast<float>(settings.recency() < 0 ? 0.5 : settings.recency())}},
          .epochs = settings.epochs(),
          .tries_softmax = validates && settings.method() == RecommenderSettings::BEST,
          .varies_regularization = validates && settings.regularization() == 0,
          .varies_unobserved_weight = validates && settings.unobserved_weight() == 0,
          .varies_weight_decay = validates && settings.weight_decay() == 0,
          .varies_value_weight = validates && settings.value_weight() < 0,
          .varies_recency = validates && settings.recency() < 0};
}

}  // namespace ty::recommender
