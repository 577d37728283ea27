#pragma once

// What follows from resolved settings, for the plan, the trainer and the model alike.

#include "engine/models/text/columns.h"
#include "engine/transformer/text_training.h"

namespace ty::text {

/// The tensors of a state, beside those of BaseFiles and Task.
inline constexpr const char* kWeightsTensor = "weights";
/// A run is scored against the model that it started from.
inline constexpr const char* kUntouchedTensor = "untouched_weights";

/// Returns the lengths with the whole width last, or none. Throws InputError.
std::vector<int64_t> matryoshka_of(const TextSettings& settings);

/// `classes` counts only for that task.
transformer::TextNetSpec net_of(const TextSettings& settings, int64_t text_columns, int64_t classes);
transformer::ComputeOptions compute_options(const TextSettings& settings, const Device& device);
/// It lacks the class weights and the seed.
transformer::TextTrainingOptions training_options(const TextSettings& settings, const Device& device,
                                                  int64_t most_tokens);

/// Returns about how many rows are trained on, which is at least 1.
double expected_samples(const DatasetProfile& table, const TextSettings& settings);
int64_t steps_for(double samples, const TextSettings& settings);
float rate_at(int64_t step, int64_t total_steps, const TextSettings& settings);

}  // namespace ty::text
