#pragma once

// Per-class results. Those of a run's last evaluation are kept in its folder.

#include <map>

#include "engine/family/results.h"

namespace ty {

inline constexpr size_t kMostMistakes = 48;

/// The rows for each true and guessed class.
using Confusion = std::map<std::pair<int, int>, int64_t>;

/// Without mistakes. A class that has no name gets its number.
ClassReport score_classes(std::vector<std::string> names, const Confusion& confusion);

/// Only the run's owner calls it. Throws WriteError.
void write_class_report(const RunFolder& folder, int64_t step, const ClassReport& report);

/// Nothing if there is none for that step, or it is damaged: evaluating the run gives it again.
std::optional<ClassReport> read_class_report(const RunFolder& folder, int64_t step);

}  // namespace ty
