#pragma once

// A run's folder keeps each evaluation, with the prediction for each of its samples. A later one of the same snapshot,
// data and options replaces it. A file that is damaged counts as absent, since evaluating gives it again.

#include "engine/service/evaluations.pb.h"
#include "engine/service/internal/workspace.h"

namespace ty {

struct FreshEvaluation {
  /// Its run is whole, and its report has the mistakes.
  api::KeptEvaluation kept;
  api::StoredSamples samples;
};

/// An evaluation that cannot be written is returned all the same.
FreshEvaluation evaluate_and_keep(Workspace& workspace, const api::DataRequest& request, const Call& call);

/// Only the run's owner calls it. Throws WriteError.
void keep_final_evaluation(const RunFolder& folder, int64_t step, const Evaluation& found);

/// Newest first. A finished run that keeps none of its end gets one from its record.
std::vector<api::KeptEvaluation> kept_evaluations(const RunFolder& folder);

std::optional<api::KeptEvaluation> read_evaluation(const RunFolder& folder, const std::string& id);

/// Returns the evaluation on what the run held out, of the snapshot at `step` or else the newest good one.
std::optional<api::KeptEvaluation> own_evaluation(const RunFolder& folder, std::optional<int64_t> step);

std::optional<api::StoredSamples> read_samples(const RunFolder& folder, const api::KeptEvaluation& kept);

}  // namespace ty
