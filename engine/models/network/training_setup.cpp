#include "engine/models/network/training_setup.h"

#include "engine/models/network/schedule.h"
#include "engine/nn/counting_engine.h"

namespace ty::network {
namespace {

/// Whether the samples are too many to keep on the device.
bool streams(const Recipe& recipe) {
  return (recipe.data.train_rows + recipe.own_validation_rows()) * recipe.input.sample_bytes() >
         recipe.settings.resident_mib() << 20;
}

}  // namespace

TrainingSetup::TrainingSetup(nn::Engine& engine, const Recipe& from, const Device& device)
    : recipe(from),
      type(recipe.type_on(device)),
      layout(recipe.train, type == kernels::Type::bf16 && recipe.settings.iter_size() == 1 && recipe.share.ranks == 1),
      feed_arrays(engine, recipe),
      feeder(feed_arrays, recipe.input, recipe.data.train_rows, recipe.data.target_width(), recipe.batch_size(),
             streams(recipe)),
      validation_feeder(recipe.own_validation_rows() > 0 && recipe.share.first == 0
                            ? std::make_unique<Feeder>(feed_arrays, recipe.input, recipe.data.validation_rows,
                                                       recipe.data.target_width(), recipe.batch_size(), streams(recipe))
                            : nullptr),
      executor(engine, layout, type, std::max(nn::arena_bytes(training()), nn::arena_bytes(validation())),
               recipe.most_batches()),
      arrays(executor, training_options(recipe.settings)) {
  if (trimmed(recipe.settings.class_weights()).empty()) return;
  // A net may have more outputs than the data has classes, but no label points at those.
  feed_arrays.class_weights = engine.allocate_array<float>("class weights", recipe.data.outputs);
}

nn::ProgramSpec TrainingSetup::training() {
  return {.net = recipe.train,
          .layout = layout,
          .source = feeder,
          .work = nn::ProgramSpec::Work::train,
          .type = type,
          .seed = recipe.seed,
          .label_smoothing = static_cast<float>(recipe.settings.label_smoothing()),
          .share = recipe.share};
}

nn::ProgramSpec TrainingSetup::validation() {
  return {.net = recipe.test,
          .layout = layout,
          .source = validation_feeder ? *validation_feeder : feeder,
          .work = nn::ProgramSpec::Work::score,
          .type = type,
          .kept = {recipe.test.output()}};
}

int64_t training_bytes(const Recipe& recipe, const Device& device) {
  nn::CountingEngine engine(recipe.engine_options(device));
  const TrainingSetup setup(engine, recipe, device);
  return engine.held_bytes();
}

}  // namespace ty::network
