#include "engine/models/network/vision/encoder.h"

#include "engine/core/memory_claim.h"
#include "engine/family/points.h"
#include "engine/models/network/sampler.h"
#include "engine/models/network/vision/defaults.h"
#include "engine/nn/counting_engine.h"

namespace ty::network::vision {
namespace {

InferenceSetup encoding_setup(nn::Engine& engine, const Recipe& recipe, const Device& device) {
  return {engine, recipe, device, recipe.test, recipe.data, {recipe.test.outputs.at(kFeaturesOutput)}};
}

}  // namespace

PictureEncoder::PictureEncoder(Recipe recipe, std::span<const float> weights, const Samples& samples,
                               const Device& device)
    : recipe_(std::move(recipe)),
      engine_(nn::open_engine(recipe_.engine_options(device))),
      setup_(encoding_setup(*engine_, recipe_, device)),
      pass_(setup_.start(weights.first(std::min<size_t>(weights.size(), setup_.layout.plain_size())),
                         find_normalization(recipe_, *samples.train, {}))) {}

void PictureEncoder::encode(const std::shared_ptr<const SampleSet>& split, std::span<const uint32_t> rows,
                            std::vector<float>& features, const Progress& progress) {
  setup_.feeder.load(split, {}, progress);
  pass_.run(
      rows, [&](uint32_t, auto kept) { features.insert(features.end(), kept[0].begin(), kept[0].end()); }, progress);
}

int64_t PictureEncoder::planned_bytes(const Recipe& recipe, const Device& device) {
  nn::CountingEngine engine(recipe.engine_options(device));
  const InferenceSetup setup = encoding_setup(engine, recipe, device);
  return engine.held_bytes();
}

Points embed_pictures(VisionSettings settings, std::span<const float> weights, const Samples& samples,
                      const Settings& options, const Device& device, const Progress& progress) {
  const auto& given = options.as<proto::VisionEmbedOptions>();
  if (given.has_precision()) settings.set_precision(given.precision());
  if (given.has_array_order()) settings.set_array_order(given.array_order());
  const int64_t rows = samples.facts.train_rows + samples.facts.validation_rows;
  settings.set_batch_size(static_cast<int>(std::min<int64_t>(rows, encoding_batch_size(device.is_gpu()))));
  const auto features = std::make_shared<std::vector<float>>();
  make_room(*features, rows * architecture_of(settings).width);
  PictureEncoder encoder(encoder_recipe(settings, samples.facts), weights, samples, device);
  for (const auto& split : {samples.train, samples.validation}) {
    if (split) encoder.encode(split, all_rows(split->rows()), *features, progress);
  }
  return sample_points(samples, *features, features);
}

}  // namespace ty::network::vision
