#pragma once

// The details of an evaluation. Those of a run's last one are kept in its folder.

#include "engine/family/results.h"
#include "engine/service/results.pb.h"
#include "engine/workspace/run_folder.h"

namespace ty {

/// Whether a report that was read names only its own classes, and has whole pictures.
bool is_sound(const api::ClassReport& stored);

api::ClassReport to_message(const ClassReport& report);
api::Explanation to_message(const Explanation& explanation);

/// Only the run's owner calls it. Throws WriteError.
void store_results(const RunFolder& folder, int64_t step, const Evaluation& evaluation);

/// These return nothing if there is none for that step, or it is damaged: evaluating the run gives it again.
std::optional<api::ClassReport> read_class_report(const RunFolder& folder, int64_t step);
std::optional<api::Explanation> read_explanation(const RunFolder& folder, int64_t step);

}  // namespace ty
