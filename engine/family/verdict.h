#pragma once

// Says in one sentence what a score is worth.

#include "engine/family/estimate.h"
#include "engine/family/metrics.h"
#include "engine/family/results.h"

namespace ty {

/// A split that Trainyard makes is scored only if it has this many rows.
inline constexpr int64_t kFewestScoredRows = 10;

/// `holdout` is cut from the data by Trainyard, and `file` is given to `evaluate`.
enum class ScoredSplit { holdout, validation, test, file, training };

enum class Baseline { commonest_class, mean, quantile, popularity, chance, untouched_model, untouched_neighbors };

/// Gives about three figures, as a verdict does.
std::string spelled_metric(const MetricInfo& metric, double value);

/// The baseline's metrics hold `metric`. A caller may add others.
Score make_score(ScoredSplit split, int64_t rows, const MetricInfo& metric, Baseline baseline,
                 const Estimate& estimate);

/// Returns the evaluation on a test split, with the metric of the one on validation beside it.
Evaluation with_validation(Evaluation tested, const Evaluation& validated);
/// Puts these notices before the evaluation's own.
Evaluation with_notices(const std::vector<Text>& notices, Evaluation evaluation);

/// Whether a validation loss lies above the lowest by more than it usually wavers.
inline bool is_clearly_higher(double loss, double lowest) { return loss > 1.15 * lowest + 0.01; }

/// Tells from a run's validation losses whether it overfits.
class OverfittingWatch {
 public:
  void add(int64_t step, double validation_loss);
  /// Adds a notice if the last loss lies well above the lowest.
  void note(std::vector<Text>& notices) const;

 private:
  int64_t best_step_ = -1;
  double lowest_ = 0;
  double last_ = 0;
};

}  // namespace ty
