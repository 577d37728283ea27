#pragma once

// The papers' formulas and the losses, in double and apart from the engine's functors.

#include "engine/models/knowledge/backend.h"

namespace ty::testing {

struct ReferenceScores {
  knowledge::Recipe recipe;
  std::vector<double> parameters;

  /// Of `candidate` in place of the question's answer.
  double score(const knowledge::Question& asked, uint32_t candidate) const;
  /// Against these candidates, whose weights under the adversarial loss are those at `weighing`.
  double loss(const knowledge::Question& asked, const std::vector<uint32_t>& negatives,
              const ReferenceScores& weighing) const;

 private:
  double penalty(int64_t row) const;
};

}  // namespace ty::testing
