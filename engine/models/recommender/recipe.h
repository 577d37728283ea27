#pragma once

// What follows from a run's settings and the sizes of its data.

#include "engine/data/interactions.h"
#include "engine/family/family.h"
#include "engine/models/recommender/search.h"

namespace ty::recommender {

/// No more users than these have items held out. They give an interval of about a hundredth.
inline constexpr int64_t kMostHeldOutUsers = 10'000;
/// A refit repeats this share of a model's epochs.
inline constexpr double kRefitShare = 0.5;

/// Gives every automatic setting its value. Throws InputError.
void resolve_settings(RunSpec& spec, const InteractionSizes& data);

/// These take a resolved spec.
Shape shape_of(const RunSpec& spec, const InteractionSizes& data);
Shape shape_of(const RunSpec& spec, const Interactions& data);
LearnerSettings learner_settings(const RunSpec& spec, const Shape& shape);
/// Unless the run `validates`, the space has only its first choice.
SearchSpace search_space(const RunSpec& spec, const Shape& shape, bool validates);

Needs recommender_needs(const RunSpec& spec, const InteractionSizes& data, const Placement& placement);

}  // namespace ty::recommender
