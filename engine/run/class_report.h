#pragma once

// The per-class results of a run's last evaluation, kept in its folder.

#include "engine/run/results.h"

namespace ty {

/// Only the run's owner calls it. Throws WriteError.
void write_class_report(const RunFolder& folder, int64_t step, const ClassReport& report);

/// Nothing if there is none for that step, or it is damaged: evaluating the run gives it again.
std::optional<ClassReport> read_class_report(const RunFolder& folder, int64_t step);

}  // namespace ty
