#pragma once

#include "engine/family/trainer.h"

namespace ty::network {

/// Returns a trainer that advances the nets of the folds in step with the run's `own`. It reports their mean validation
/// loss as `cv_loss`, or the lowest such mean so far if the run `keeps_best` weights.
std::unique_ptr<Trainer> with_folds(std::unique_ptr<Trainer> own, std::vector<std::unique_ptr<Trainer>> folds,
                                    bool keeps_best);

}  // namespace ty::network
