#pragma once

// A snapshot holds the interactions too, so that a model knows what each user has without its dataset.

#include "engine/family/family.h"
#include "engine/models/recommender/weights.h"

namespace ty::recommender {

/// These are the vectors of the best model so far, the users' first.
inline constexpr const char* kVectorTensor = "vectors";
/// This counts the interactions that those vectors were trained on.
inline constexpr const char* kTrainedTensor = "trained_interactions";
inline constexpr const char* kHeldOutTensor = "held_out";

State tensors_of(const Interactions& data);
Tensor tensor_of(const Choice& choice);
/// These two throw Error if the state is damaged. The interactions are a view of it.
Interactions interactions_in(const State& state);
Choice choice_in(const State& state);

/// What recommending takes of a model.
struct Trained {
  Interactions data;
  Shape shape;
  Weighing weighing;
  Choice choice;
  std::span<const float> vectors;
  /// These are the import options of the training data.
  Settings options;

  std::span<const float> item_vectors() const { return vectors.last(shape.items * shape.dim); }
};

std::unique_ptr<Trainer> make_recommender_trainer(const RunSpec& spec, const Interactions& data,
                                                  const TrainerContext& context);
std::unique_ptr<Model> open_recommender_model(const RunSpec& spec, State state, const ModelContext& context);

}  // namespace ty::recommender
