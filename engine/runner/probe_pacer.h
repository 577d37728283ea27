#pragma once

#include <optional>

#include "engine/family/trainer.h"

namespace ty {

/// Asks a trainer that is a QualityProbe for its estimates, as often as 3% of the training's time pays for.
class ProbePacer {
 public:
  /// Returns no metric unless one is due. The trainer has just trained for `seconds` more, and stands at `step`.
  Metrics probe_if_due(Trainer& trainer, int64_t step, double seconds);

 private:
  /// What has been earned and not spent.
  double spare_seconds_ = 0;
  std::optional<double> last_seconds_;
  std::optional<int64_t> last_step_;
};

}  // namespace ty
