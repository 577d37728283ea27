#pragma once

#include "engine/family/lists.h"
#include "engine/models/recommender/stored.h"

namespace ty::recommender {

/// The users whom a list is for. Copies share the arrays, and the model must outlive them.
struct Audience {
  /// It has the users' names and all that they have, with the items numbered as the model's are.
  Interactions histories;
  /// A user of whom nothing is known has zeros.
  std::span<const float> vectors;
  std::vector<Text> notices;
};

/// Finds the users that the query asks about, and folds in the histories that its file has. Throws InputError.
Audience audience_of(const Trained& model, const ListQuery& query, const Progress& progress);

}  // namespace ty::recommender
