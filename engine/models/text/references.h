#pragma once

#include "engine/models/text/token_table.h"

namespace ty::text {

/// The untouched model's vectors of some training texts, with their labels. That model has no head, so it predicts by
/// the nearest of these. Its score is the one before fine-tuning.
class References {
 public:
  static constexpr int64_t kMost = 10'000;

  /// Takes rows that are spread evenly over `train`.
  References(const Examples& examples, const RowList& train, TokenTable& tokens, const Encode& untouched,
             const Progress& progress);
  References(const State& state, const Task& task, int64_t width);
  void add_to(State& state) const;

  /// Returns a model whose outputs are those of a head, and come from the references.
  Encode as_head_of(Encode untouched, const Task& task, const Device& device) const;

 private:
  /// They have length 1.
  Tensor vectors_;
  /// Each is a class, or a number as the head learns it.
  Tensor targets_;
};

}  // namespace ty::text
