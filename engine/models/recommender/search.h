#pragma once

// Chooses the model and its strength, one setting at a time. The next trial follows from the scores so far and from
// nothing else, so a snapshot holds only those.

#include <optional>
#include <span>

#include "engine/models/recommender/backend.h"

namespace ty::recommender {

/// Where the search starts, and what it may change.
struct SearchSpace {
  Choice first;
  int64_t epochs = 1;
  bool tries_softmax = false;  ///< It is tried after ALS.
  bool varies_regularization = false;
  bool varies_unobserved_weight = false;
  bool varies_weight_decay = false;
  bool varies_value_weight = false;
  bool varies_recency = false;

  /// No search takes more epochs than this.
  int64_t most_epochs() const;
};

struct Trial {
  Choice choice;
  /// Otherwise it goes on from the best model so far.
  bool starts_afresh = true;
  int64_t epochs = 0;
};

class Search {
 public:
  /// Follows the search as far as the scores of its trials lead.
  Search(const SearchSpace& space, std::span<const float> scores);

  /// Is absent at the end of the search.
  const std::optional<Trial>& next() const { return next_; }
  /// Returns the first trial's choice if none has a score.
  const Choice& best() const { return best_.choice; }
  bool is_last_best() const { return best_.trials == trials_; }
  int64_t epochs_done() const { return epochs_done_; }

 private:
  struct Leader {
    Choice choice;
    float score = -1;
    size_t trials = 0;
  };

  /// Returns whether the choice has a score and beats the leader, whose place it then takes.
  bool beats(Leader& leader, const Choice& choice, bool starts_afresh);
  /// Multiplies a setting for as long as that helps, or else divides it.
  void walk(Leader& leader, float Choice::* setting, float factor);
  void try_emphases(Leader& leader);

  SearchSpace space_;
  std::span<const float> scores_;
  size_t trials_ = 0;
  int64_t epochs_done_ = 0;
  Leader best_;
  std::optional<Trial> next_;
};

}  // namespace ty::recommender
