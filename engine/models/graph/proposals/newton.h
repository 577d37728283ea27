#pragma once

#include <span>
#include <vector>

#include "engine/core/progress.h"

namespace ty::graph {

/// Rows for a logistic regression with few features, of which the first is the constant 1.
struct WeightedRows {
  size_t width = 0;
  std::vector<float> values;
  /// A row counts this often, as a positive if it is above 0 and as a negative if it is below.
  std::vector<float> weights;

  std::span<const float> row(size_t at) const { return std::span(values).subspan(at * width, width); }
};

/// Returns the coefficients with the least logistic loss, where each but the first also pays `penalty` times half its
/// squared distance from `prior`. The rows must have positives and negatives. The result does not depend on the cores.
std::vector<double> fit_by_newton(const WeightedRows& rows, std::vector<double> prior, double penalty,
                                  const Progress& progress);

}  // namespace ty::graph
