#include "engine/models/network/rig.h"

#include <algorithm>

#include "engine/models/network/schedule.h"

namespace ty::network {
namespace {

class CountingEngine : public Engine {
 public:
  void* allocate(std::string /*name*/, int64_t bytes) override {
    bytes_ += bytes;
    return nullptr;
  }
  std::span<std::byte> allocate_staging(int64_t /*bytes*/) override { return {}; }
  void upload(void* /*to*/, Bytes /*bytes*/) override {}
  void clear(void* /*address*/, int64_t /*bytes*/) override {}
  void download(std::span<std::byte> /*to*/, const void* /*from*/) override {}
  void finish() override {}
  std::unique_ptr<Sequence> prepare(std::vector<ops::Op> /*ops*/) override { return nullptr; }
  int64_t held_bytes() const override { return bytes_; }

 private:
  int64_t bytes_ = 0;
};

bool streams_all(const Recipe& recipe) { return streams(recipe, recipe.data.train_rows + recipe.data.validation_rows); }

}  // namespace

Rig::Rig(Engine& engine, const Recipe& from, const Device& device)
    : recipe(from),
      type(type_on(recipe, device)),
      layout(recipe.train, type == ops::Type::bf16 && recipe.settings.iter_size() == 1 && recipe.share.ranks == 1),
      machine(engine, recipe, type, std::max(arena_bytes(training()), arena_bytes(validation()))),
      feeder(engine, recipe.input, recipe.data.train_rows, recipe.data.target_width(), recipe.batch_size(),
             streams_all(recipe)),
      weights(machine.allocate_weights("weights", layout)) {
  const NetSettings& settings = recipe.settings;
  if (recipe.data.validation_rows > 0 && recipe.share.first == 0) {
    own_validation.emplace(engine, recipe.input, recipe.data.validation_rows, recipe.data.target_width(),
                           recipe.batch_size(), streams_all(recipe));
  }
  if (settings.average() > 0) average = machine.allocate_weights("averaged weights", layout);
  const WeightArrays sums = machine.allocate_weights("gradients", layout);
  const std::vector<ops::BlockRule> rules = layout.rules();
  void* rules_there = engine.allocate("solver rules", std::ssize(rules) * int64_t{sizeof(ops::BlockRule)});
  engine.upload(rules_there, std::as_bytes(std::span(rules)));
  engine.finish();
  gradients = {static_cast<ops::BlockRule*>(rules_there), sums.full, sums.halves};
  for (size_t at = 0; at < (has_second_history(settings) ? 2 : 1); ++at) {
    history.at(at) = static_cast<float*>(engine.allocate("solver history", layout.size() * 4));
  }
  if (trimmed(settings.class_weights()).empty()) return;
  // A net may have more outputs than the data has classes, but no label points at those.
  class_weights = static_cast<float*>(engine.allocate("class weights", int64_t{recipe.data.outputs} * 4));
}

ProgramSpec Rig::training() const {
  const NetSettings& settings = recipe.settings;
  return {recipe.train,
          layout,
          ProgramSpec::Work::train,
          type,
          {},
          recipe.seed,
          static_cast<float>(settings.label_smoothing()),
          settings.mixup() > 0 && recipe.data.targets == TargetKind::one_class,
          !trimmed(settings.class_weights()).empty(),
          recipe.share};
}

ProgramSpec Rig::validation() const {
  return {recipe.test, layout, ProgramSpec::Work::score, type, {recipe.test.output}};
}

int64_t rig_bytes(const Recipe& recipe, const Device& device) {
  CountingEngine engine;
  const Rig rig(engine, recipe, device);
  return engine.held_bytes() +
         (device.is_gpu() ? engine_options(recipe, device).workspace_bytes + kPartialSumsBytes : 0);
}

}  // namespace ty::network
