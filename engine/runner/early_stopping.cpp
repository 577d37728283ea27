#include "engine/runner/early_stopping.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ty {
namespace {

constexpr std::array kComparedShares = {0.25, 0.5};
constexpr size_t kFewestRivals = 3;

}  // namespace

std::optional<int64_t> next_comparison_step(const RunRecord& run) {
  if (!run.sweep.stops_weak || run.spared || run.interim_scores.size() >= kComparedShares.size()) return std::nullopt;
  const auto step = static_cast<int64_t>(
      std::ceil(kComparedShares[run.interim_scores.size()] * static_cast<double>(run.total_steps)));
  return step < run.total_steps ? std::optional(step) : std::nullopt;
}

std::optional<double> beaten_by(const RunRecord& run, const MetricInfo& metric, const std::vector<RunRecord>& all) {
  const size_t round = run.interim_scores.size() - 1;
  std::vector<double> rivals;
  for (const RunRecord& other : all) {
    if (other.sweep.name != run.sweep.name || other.folder == run.folder || other.interim_scores.size() <= round)
      continue;
    if (std::isfinite(other.interim_scores[round])) rivals.push_back(other.interim_scores[round]);
  }
  if (rivals.size() < kFewestRivals) return std::nullopt;
  std::ranges::sort(rivals);
  const double median = (rivals[rivals.size() / 2] + rivals[(rivals.size() - 1) / 2]) / 2;
  const double own = run.interim_scores.back();
  return (metric.goal == MetricGoal::minimize ? own > median : own < median) ? std::optional(median) : std::nullopt;
}

void compare_with_sweep(RunJournal& journal, const Metrics& metrics, const MetricTable& declared,
                        const std::function<std::vector<RunRecord>()>& runs) {
  RunRecord& record = journal.record();
  const std::string metric = record.sweep.metric.empty() ? declared.for_choosing(metrics) : record.sweep.metric;
  const double score = metrics.contains(metric) ? metrics.at(metric) : std::nan("");
  if (!metrics.empty() && !metrics.contains(metric)) {
    journal.notify(
        {{TY_TEXT("The run has no metric \"{0}\" at step {1}, so it is not judged there."), metric, record.step}});
  }
  record.interim_scores.push_back(score);
  journal.publish();
  const std::optional<double> median = beaten_by(record, declared.find(metric), runs());
  if (!median) return;
  record.weak = true;
  record.metrics = metrics;
  const Text story{TY_TEXT("The sweep stopped this run at step {0}: its {1} was {2}, and the others' median {3}."),
                   record.step, metric, score, *median};
  journal.add_event(TY_TEXT("Stopped early"), story);
  journal.log().info(story);
}

}  // namespace ty
