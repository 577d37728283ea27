#include "engine/models/network/inference_setup.h"

namespace ty::network {

InferenceSetup::InferenceSetup(nn::Engine& engine, const Recipe& recipe, const Device& device, const CaffeNet& net,
                               const SampleFacts& samples, std::vector<ValueId> kept, int64_t labelled_rows)
    : layout(recipe.train, false),
      feed_arrays(engine, recipe),
      feeder(feed_arrays, recipe.input.of(samples), labelled_rows, recipe.data.target_width(), net.batch_size(), true),
      spec{.net = net,
           .layout = layout,
           .source = feeder,
           .work = labelled_rows == 0 && net.takes_targets() ? nn::ProgramSpec::Work::predict
                                                             : nn::ProgramSpec::Work::score,
           .type = recipe.type_on(device),
           .kept = std::move(kept)},
      executor(engine, layout, spec.type, nn::arena_bytes(spec), recipe.most_batches()),
      weights(executor.allocate_weights("weights")) {}

nn::ForwardPass InferenceSetup::start(std::span<const float> plain, const InputNormalization& normalization) {
  executor.upload(weights, plain);
  feed_arrays.set_normalization(normalization);
  return {executor, spec, weights};
}

}  // namespace ty::network
