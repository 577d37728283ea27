#pragma once

#include <span>

namespace ty::graph {

/// The chance that a positive scores above a negative, with a tie counting half.
/// Throws Error if either side is empty or holds NaN.
double area_under_roc(std::span<const float> positives, std::span<const float> negatives);

}  // namespace ty::graph
