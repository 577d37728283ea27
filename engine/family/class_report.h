#pragma once

// Per-class results.

#include <map>

#include "engine/family/results.h"

namespace ty {

inline constexpr size_t kMostMistakes = 48;

/// The rows for each true and guessed class.
using Confusion = std::map<std::pair<int, int>, int64_t>;

/// Without mistakes. A class that has no name gets its number.
ClassReport score_classes(std::vector<std::string> names, const Confusion& confusion);

}  // namespace ty
