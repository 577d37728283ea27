#pragma once

#include "engine/family/family.h"
#include "engine/models/network/recipe.h"
#include "engine/nn/forward_pass.h"

namespace ty::network {

std::unique_ptr<Trainer> make_network_trainer(const RunSpec& spec, const DatasetContents& data,
                                              const TrainerContext& context);

/// What a trainer lends to whoever works out its first weights.
struct TrainerAtStart {
  const Recipe& recipe;
  /// The rows that are trained on.
  std::span<const uint32_t> rows;
  /// Returns a pass of the test net over the training split, with these weights. It keeps one value, and needs no
  /// further memory on the device.
  std::function<nn::ForwardPass(std::span<const float> weights, ValueId kept)> pass_with;
};

/// Returns all the weights of the net, in their plain form.
using FirstWeights = std::function<std::vector<float>(const TrainerAtStart& trainer)>;

/// The recipe is for the context's rank. `first_weights` is called only if the run begins, and not if it is restored.
std::unique_ptr<Trainer> make_network_trainer(const Recipe& recipe, FirstWeights first_weights, const Samples& samples,
                                              const TrainerContext& context);

/// These return the context's rank and the number of ranks.
inline int rank_of(const TrainerContext& context) { return context.ranks != nullptr ? context.ranks->rank() : 0; }
inline int ranks_of(const TrainerContext& context) { return context.ranks != nullptr ? context.ranks->size() : 1; }

}  // namespace ty::network
