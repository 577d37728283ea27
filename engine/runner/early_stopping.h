#pragma once

// The median stopping rule, by which a sweep stops its weak runs.

#include <optional>
#include <vector>

#include "engine/family/metrics.h"
#include "engine/runner/journal.h"

namespace ty {

/// Returns the step after which the run is next compared with the others, or nothing if it is not compared again.
std::optional<int64_t> next_comparison_step(const RunRecord& run);

/// If the run's latest interim score is worse than the median of enough others of its sweep, returns that median.
std::optional<double> beaten_by(const RunRecord& run, const MetricInfo& metric, const std::vector<RunRecord>& all);

/// Records the run's interim score among these metrics, and marks the run as weak if it is beaten.
void compare_with_sweep(RunJournal& journal, const Metrics& metrics, const MetricTable& declared,
                        const std::function<std::vector<RunRecord>()>& runs);

}  // namespace ty
