#include "engine/models/network/vision/full_trainer.h"

#include "engine/models/network/input_statistics.h"
#include "engine/models/network/sampler.h"
#include "engine/models/network/trainer.h"
#include "engine/models/network/vision/linear_head.h"
#include "engine/models/network/vision/recipe.h"

namespace ty::network::vision {
namespace {

constexpr uint32_t kFirstHeadPurpose = 0x48454144;

/// Replaces the head's part of the weights.
void fit_first_head(const TrainerAtStart& trainer, const SampleSet& samples, std::span<float> weights,
                    const Progress& progress) {
  // A head that is sure of itself would suit neither the augmented pictures nor the smoothed labels.
  constexpr double kPenalty = 0.3;
  const Recipe& recipe = trainer.recipe;
  const ValueId kept = recipe.test.outputs.at(kFeaturesOutput);
  const HeadShape shape{recipe.data.targets, recipe.data.outputs, recipe.test.values[kept].shape[1]};
  std::vector<uint32_t> rows(trainer.rows.begin(), trainer.rows.end());
  shuffle(rows, RandomStream(recipe.seed, kFirstHeadPurpose, 0));
  rows.resize(std::min(std::ssize(rows), kMostRowsForFirstHead));
  std::vector<float> features;
  trainer.pass_with(weights, kept)
      .run(
          rows, [&](uint32_t, auto values) { features.insert(features.end(), values[0].begin(), values[0].end()); },
          progress);

  const std::vector<float> targets = in_units(samples.targets(), find_target_units(recipe, samples));
  const std::vector<float> class_weights = find_class_weights(recipe, samples, trainer.rows);
  const size_t width = recipe.data.target_width();
  std::vector<HeadExample> examples(rows.size());
  for (size_t at = 0; at < rows.size(); ++at) {
    const std::span<const float> own = std::span(targets).subspan(rows[at] * width, width);
    examples[at] = {std::span(features).subspan(at * shape.width, shape.width), own, weight_of(own, class_weights)};
  }
  std::ranges::copy(fit_head(shape, examples, kPenalty, true, progress), weights.end() - shape.size());
}

}  // namespace

std::unique_ptr<Trainer> make_full_trainer(const RunSpec& spec, const Samples& samples, const TrainerContext& context) {
  const auto first_weights = [settings = spec.settings.as<VisionSettings>(), train = samples.train,
                              progress = context.progress](const TrainerAtStart& trainer) {
    std::vector<float> weights = load_weights(settings, trainer.recipe.train, progress);
    fit_first_head(trainer, *train, weights, progress);
    return weights;
  };
  return make_network_trainer(vision_recipe(spec, samples.facts, rank_of(context), ranks_of(context)), first_weights,
                              samples, context);
}

}  // namespace ty::network::vision
