#pragma once

// The explanation from a run's last evaluation, kept in its folder.

#include "engine/family/results.h"

namespace ty {

/// Only the run's owner calls it. Throws WriteError.
void write_explanation(const RunFolder& folder, int64_t step, const Explanation& explanation);

/// Nothing if there is none for that step, or it is damaged: evaluating the run gives it again.
std::optional<Explanation> read_explanation(const RunFolder& folder, int64_t step);

}  // namespace ty
