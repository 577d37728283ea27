#include "engine/family/verdict.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "engine/family/warnings.h"

namespace ty {
namespace {

struct Wording {
  const char* key;
  Pattern words;
};

// These two are in the order of their enumerations.
constexpr std::array<Wording, 5> kSplits = {{{"holdout", TY_TEXT("{0} held-out samples")},
                                             {"validation", TY_TEXT("{0} validation samples")},
                                             {"test", TY_TEXT("{0} test samples")},
                                             {"file", TY_TEXT("{0} samples of the file")},
                                             {"training", TY_TEXT("{0} training samples")}}};
constexpr std::array<Wording, 7> kBaselines = {
    {{"commonest_class", TY_TEXT("always guessing the commonest class")},
     {"mean", TY_TEXT("always guessing the mean")},
     {"quantile", TY_TEXT("always guessing the labels' own quantile")},
     {"popularity", TY_TEXT("ranking by popularity")},
     {"chance", TY_TEXT("ranking at random")},
     {"untouched_model", TY_TEXT("the untouched model")},
     {"untouched_model", TY_TEXT("the untouched model's nearest neighbours")}}};

/// A model that has learned nothing leads by this much in one run of 200.
constexpr double kClearLead = 2.58;
constexpr double kLikelyLead = 2;
constexpr int64_t kFewestToRuleOut = 30;

Pattern verdict_of(ScoredSplit split, Baseline baseline, const Estimate& estimate) {
  if (split == ScoredSplit::training)
    return TY_TEXT("The model was trained on these samples, so the score says nothing about new data: {1}.");
  const bool is_clear = estimate.lead >= kClearLead && estimate.units >= kFewestScoredRows;
  if (is_clear) return kBetterVerdict;
  // That model may be good already.
  if (baseline == Baseline::untouched_model || baseline == Baseline::untouched_neighbors) {
    return estimate.lead <= -kClearLead ? TY_TEXT("The model is worse than {0}: {1}.")
                                        : TY_TEXT("The model is not clearly better than {0}: {1}.");
  }
  const bool may_be_better = estimate.lead > (estimate.units < kFewestToRuleOut ? 0 : kLikelyLead);
  return may_be_better || estimate.units < kFewestScoredRows
             ? TY_TEXT("There are too few samples or groups to tell whether the model is better than {0}: {1}.")
             : TY_TEXT("Nothing was learned beyond chance, and the model is no better than {0}: {1}.");
}

}  // namespace

std::string spelled_metric(const MetricInfo& metric, double value) {
  if (metric.format == MetricFormat::percentage) return fmt::format("{:.1f}%", 100 * value);
  return std::abs(value) < 100 && metric.format != MetricFormat::integer ? fmt::format("{:#.3g}", value)
                                                                         : fmt::format("{:.0f}", value);
}

Score make_score(ScoredSplit split, int64_t rows, const MetricInfo& metric, Baseline baseline,
                 const Estimate& estimate) {
  const Wording& where = kSplits.at(static_cast<size_t>(split));
  const Wording& rival = kBaselines.at(static_cast<size_t>(baseline));
  const Text figures(TY_TEXT("{0} {1} (95% interval {2} to {3}) against {4}, on {5}"), metric.label,
                     spelled_metric(metric, estimate.value), spelled_metric(metric, estimate.low),
                     spelled_metric(metric, estimate.high), spelled_metric(metric, estimate.baseline),
                     Text(where.words, rows));
  return {.split = where.key,
          .rows = rows,
          .metric = metric.key,
          .low = estimate.low,
          .high = estimate.high,
          .baseline = rival.key,
          .baseline_metrics = {{metric.key, estimate.baseline}},
          .verdict = {verdict_of(split, baseline, estimate), Text(rival.words), figures}};
}

Evaluation with_validation(Evaluation tested, const Evaluation& validated) {
  if (!validated.score) return tested;
  const std::string& metric = validated.score->metric;
  tested.metrics[validation_key(metric)] = validated.metrics.at(metric);
  for (const auto& [key, value] : validated.metrics) {
    if (key.starts_with("validation_")) tested.metrics[key] = value;
    // Runs with several labels are ranked by this, though their verdict is of another metric.
    if (key == common_metrics::micro_f1().key) tested.metrics[validation_key(key)] = value;
  }
  return tested;
}

Evaluation with_notices(const std::vector<Text>& notices, Evaluation evaluation) {
  evaluation.notices.insert(evaluation.notices.begin(), notices.begin(), notices.end());
  return evaluation;
}

void OverfittingWatch::add(int64_t step, double validation_loss) {
  last_ = validation_loss;
  if (best_step_ >= 0 && last_ >= lowest_) return;
  best_step_ = step;
  lowest_ = last_;
}

void OverfittingWatch::note(std::vector<Text>& notices) const {
  if (!is_clearly_higher(last_, lowest_)) return;
  notices.emplace_back(kOverfitsWarning, spelled_metric({}, lowest_), best_step_, spelled_metric({}, last_));
}

}  // namespace ty
