#pragma once

#include "engine/models/network/recipe.h"
#include "engine/nn/training.h"

namespace ty::network {

/// Throws InputError if the policy lacks what it needs.
void check_schedule(const NetSettings& settings);

/// How the solver changes over a run. Steps count from 0, as Caffe's iterations do.
class Schedule {
 public:
  Schedule(const NetSettings& settings, int64_t last_step);

  double rate(int64_t step) const;
  /// How often the step and multistep policies have changed the rate.
  int changes(int64_t step) const;
  /// Fills in only the fields that the optimiser reads.
  kernels::BatchInfo batch_info(int64_t step) const;

 private:
  const NetSettings& settings_;
  int64_t last_step_;
  std::vector<double> step_values_;
};

nn::TrainingOptions training_options(const NetSettings& settings);

}  // namespace ty::network
