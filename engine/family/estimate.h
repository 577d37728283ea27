#pragma once

// How far a metric can be trusted.

#include <cstdint>
#include <vector>

namespace ty {

/// A metric with its 95% interval, beside a baseline's on the same rows.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
  double baseline = 0;
  /// By how many standard errors the model is better than the baseline.
  double lead = 0;
  /// How many independent rows or groups were measured.
  int64_t units = 0;
};

/// Compares a model with a baseline, row by row.
class PairedMeans {
 public:
  /// The rows of one unit, such as a patient, must come together. They do not count as independent.
  void add(uint64_t unit, double model, double baseline, double weight = 1);

  /// For values from 0 to 1 of which more is better. The interval is Wilson's.
  Estimate as_share() const;
  /// For any values of which more is better. The interval is the normal one.
  Estimate as_mean() const;
  /// For values from 0 of which less is better.
  Estimate as_loss() const;
  /// For squared errors. It gives the roots of their means.
  Estimate as_root_mean() const;

 private:
  struct Sums {
    double weight = 0;
    double model = 0;
    double baseline = 0;
  };

  /// Returns the variance of the mean of the model's values, less `baseline_share` times the baseline's.
  double variance(double baseline_share) const;
  Estimate means() const;

  std::vector<Sums> units_;
  Sums total_;
  uint64_t last_unit_ = 0;
};

/// Gives an AUC its interval by Hanley and McNeil's formula, and its lead over 0.5 by the Mann-Whitney test. The counts
/// are those of independent rows.
Estimate estimate_auc(double auc, double positives, double negatives);

}  // namespace ty
