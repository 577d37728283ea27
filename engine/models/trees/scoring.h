#pragma once

#include "engine/family/class_report.h"
#include "engine/family/label_scores.h"
#include "engine/family/trained_samples.h"
#include "engine/models/trees/rows.h"

namespace ty::trees {

MetricInfo ndcg_metric();
MetricInfo quantile_metric();

/// Compares predictions with labels. Its metrics are weighted, and defined as XGBoost's of the same name are.
class Evaluator {
 public:
  /// The settings, the layout and the targets must outlive it. `rows` is how many will be added. The rows of one of
  /// `groups`, if there are any, do not count as independent.
  Evaluator(const TreeSettings& settings, const Layout& layout, const Targets& targets, size_t rows,
            std::span<const uint32_t> groups);

  /// `output` is a number, or the probability of every class. The rows of a group come together.
  void add(uint32_t row, std::span<const float> output);
  /// Adds metrics, the score, classes, and the curves of the result's explanation.
  void finish(const std::function<std::string(uint32_t row)>& name_of, const ScoredRows& scored, Evaluation& result);

 private:
  struct Scored {
    float score;
    uint32_t row;
  };
  struct Misclassified {
    float confidence;
    uint32_t row;
    int guess;
  };

  void add_class(uint32_t row, std::span<const float> output);
  void keep_most_confident();
  Estimate ndcg();
  double poisson_loss() const;
  /// Compares the pinball loss with that of the labels' own quantile.
  Estimate quantile_loss();
  void add_outcome(uint32_t row, float guess, float confidence = 0);
  /// Returns nothing if the rows are all of one class.
  std::optional<double> auc(std::vector<PlotPoint>& roc);

  const TreeSettings& settings_;
  const Layout& layout_;
  const Targets& targets_;
  std::span<const uint32_t> groups_;
  size_t residual_stride_;
  size_t added_ = 0;
  double weight_ = 0, losses_ = 0, distances_ = 0, hits_ = 0;
  std::vector<Outcome> outcomes_;
  std::vector<ScoredSample> samples_;
  std::vector<Scored> scored_;
  std::vector<PlotPoint> residuals_;
  Confusion confusion_;
  std::vector<Misclassified> misclassified_;
};

}  // namespace ty::trees
