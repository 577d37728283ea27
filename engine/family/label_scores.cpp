#include "engine/family/label_scores.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/family/warnings.h"

namespace ty {
namespace {

void note_missed_classes(const ClassReport& report, std::vector<Text>& notices) {
  constexpr int64_t kFewestRows = 3;
  constexpr double kLowRecall = 0.2;
  constexpr size_t kMostNamed = 10;
  int64_t commonest = 0;
  for (const ClassScores& scores : report.classes) commonest = std::max(commonest, scores.rows);
  std::vector<std::string> missed;
  for (const ClassScores& scores : report.classes) {
    const bool is_rare = scores.rows >= kFewestRows && 3 * scores.rows <= 2 * commonest;
    if (is_rare && scores.recall < kLowRecall && missed.size() < kMostNamed) missed.push_back(scores.name);
  }
  if (!missed.empty()) notices.emplace_back(kMissedClassesWarning, joined(missed));
}

}  // namespace

void judge_classes(std::vector<Outcome> outcomes, ScoredSplit split, int64_t rows, Evaluation& result) {
  std::ranges::stable_sort(outcomes, {}, &Outcome::unit);
  std::map<uint32_t, std::map<float, double>> weights;
  for (const Outcome& one : outcomes) weights[one.output][one.truth] += one.weight;
  std::map<uint32_t, float> commonest;
  for (const auto& [output, of_class] : weights)
    commonest[output] = std::ranges::max_element(of_class, {}, [](const auto& entry) { return entry.second; })->first;
  PairedMeans hits;
  for (const Outcome& one : outcomes)
    hits.add(one.unit, one.guess == one.truth ? 1 : 0, commonest[one.output] == one.truth ? 1 : 0, one.weight);
  const Estimate accuracy = hits.as_share();
  if (accuracy.units == 0) return;
  if (result.classes) note_missed_classes(*result.classes, result.notices);
  if (!result.metrics.contains("auc")) {
    result.score = make_score(split, rows, common_metrics::accuracy(), Baseline::commonest_class, accuracy);
    return;
  }
  // With one rare class, a model may rank well and still never be more accurate than the baseline.
  const auto units = static_cast<double>(accuracy.units);
  const double positives = units * static_cast<double>(std::ranges::count(outcomes, 1, &Outcome::truth)) /
                           static_cast<double>(outcomes.size());
  result.score = make_score(split, rows, common_metrics::auc(), Baseline::commonest_class,
                            estimate_auc(result.metrics["auc"], positives, units - positives));
  result.score->baseline_metrics["accuracy"] = accuracy.baseline;
}

std::optional<double> mean_label(std::span<const float> labels, std::span<const uint32_t> rows) {
  double sum = 0;
  for (const uint32_t row : rows) sum += labels[row];
  return rows.empty() ? std::nullopt : std::optional(sum / static_cast<double>(rows.size()));
}

void judge_numbers(std::vector<Outcome> outcomes, std::optional<double> trained_mean, ScoredSplit split, int64_t rows,
                   Evaluation& result) {
  std::ranges::stable_sort(outcomes, {}, &Outcome::unit);
  std::map<uint32_t, double> sums, weights;
  for (const Outcome& one : outcomes) {
    sums[one.output] += static_cast<double>(one.weight) * one.truth;
    weights[one.output] += one.weight;
  }
  PairedMeans squares;
  double errors = 0, spread = 0;
  for (const Outcome& one : outcomes) {
    const double truth = one.truth, mean = sums[one.output] / weights[one.output];
    const double error = std::pow(one.guess - truth, 2);
    squares.add(one.unit, error, std::pow(trained_mean.value_or(mean) - truth, 2), one.weight);
    errors += one.weight * error;
    spread += one.weight * std::pow(mean - truth, 2);
  }
  const Estimate rmse = squares.as_root_mean();
  if (rmse.units == 0) return;
  result.score = make_score(split, rows, common_metrics::rmse(), Baseline::mean, rmse);
  if (spread > 0) result.metrics["r2"] = 1 - errors / spread;
}

}  // namespace ty
