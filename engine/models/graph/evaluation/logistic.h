#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/progress.h"

namespace ty::graph {

/// Rows for a linear classifier: a vector scaled to length one, a 1 for the intercept, and zeros that pad the row.
class Features {
 public:
  /// Every vector starts as zeros.
  Features(int64_t rows, int64_t dim);

  void set(int64_t row, std::span<const float> vector);

  int64_t rows() const { return std::ssize(values_) / width_; }
  int64_t width() const { return width_; }
  /// `weights` has width() entries, as has `sum` below.
  float dot(int64_t row, std::span<const float> weights) const;
  void add_to(std::span<float> sum, int64_t row, float factor) const;

 private:
  int64_t width_;
  std::vector<float> values_;
};

/// The weights that minimise |w|^2 / 2 + inverse_penalty * (the sum of the rows' logistic losses). The intercept is
/// penalised like any weight. `positive` has an entry for each row. `progress` is only asked whether to stop.
std::vector<float> fit_logistic(const Features& features, const std::vector<bool>& positive, double inverse_penalty,
                                const Progress& progress = {});

}  // namespace ty::graph
