#include "engine/run/comparison.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

#include "engine/core/error.h"
#include "engine/schema/values.h"

namespace ty {
namespace {

constexpr double kWorst = std::numeric_limits<double>::infinity();

/// Lower is better.
double badness(const MetricInfo& metric, double value) {
  if (!std::isfinite(value)) return kWorst;
  return metric.goal == MetricGoal::minimize ? value : -value;
}

/// A dataset's name is only a label, but its fingerprint tells other data under the same name.
std::vector<std::string> differing_keys(const std::vector<ComparedRun>& runs) {
  std::set<std::string> keys;
  for (const ComparedRun& run : runs) {
    for (const auto& entry : run.settings) keys.insert(entry.first);
  }
  std::erase_if(keys, [&](const std::string& key) {
    return std::ranges::all_of(runs, [&](const ComparedRun& run) { return run.setting(key) == runs[0].setting(key); });
  });
  if (keys.contains("data")) keys.erase("data_fingerprint");
  return {keys.begin(), keys.end()};
}

std::vector<SeedGroup> seed_groups(const std::vector<ComparedRun>& runs, const MetricInfo& metric) {
  std::map<FlatSpec, size_t> places;
  std::vector<SeedGroup> groups;
  for (size_t at = 0; at < runs.size(); ++at) {
    FlatSpec rest = runs[at].settings;
    for (const char* key : {"seed", "data"}) rest.erase(key);
    const auto [place, is_new] = places.emplace(std::move(rest), groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].runs.push_back(at);
  }
  for (SeedGroup& group : groups) {
    std::map<std::string, std::vector<double>> values;
    for (const size_t at : group.runs) {
      if (runs[at].record.status != RunStatus::finished) continue;
      for (const auto& [name, value] : runs[at].record.metrics) values[name].push_back(value);
    }
    for (const auto& [name, all] : values) group.metrics[name] = spread_of(all);
  }
  std::ranges::stable_sort(groups, {}, [&](const SeedGroup& group) {
    return group.metrics.contains(metric.key) ? badness(metric, group.metrics.at(metric.key).mean) : kWorst;
  });
  return groups;
}

std::string ranking_metric(const std::vector<std::string>& names, std::string_view wanted) {
  for (const std::string& name : names) {
    if (canonical_name(name) == canonical_name(wanted)) return name;
  }
  throw InputError(TY_TEXT("None of these runs has the metric \"{0}\". They have: {1}."), wanted, joined(names));
}

}  // namespace

FlatSpec flattened(const RunSpec& spec) {
  FlatSpec flat = {{"model", spec.model},
                   {"data", spec.dataset.name},
                   {"data_fingerprint", spec.dataset.fingerprint},
                   {"seed", std::to_string(spec.seed)}};
  for (const Field& field : spec.settings.fields()) flat[field.key] = spec.settings.get(field.key).value_or("");
  for (const Field& field : spec.dataset.options.fields()) {
    if (field.key == "kind" || !spec.dataset.options.is_set(field.key)) continue;
    flat[std::string(kImportPrefix) + field.key] = *spec.dataset.options.get(field.key);
  }
  return flat;
}

std::string ComparedRun::setting(const std::string& key) const {
  const auto found = settings.find(key);
  return found == settings.end() ? "" : found->second;
}

Spread spread_of(const std::vector<double>& values) {
  if (values.empty()) return {};
  const auto count = static_cast<double>(values.size());
  const double mean = std::reduce(values.begin(), values.end()) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, std::sqrt(squares / std::max(count - 1, 1.0)), std::ssize(values)};
}

Comparison compare_runs(std::vector<ComparedRun> runs, const MetricTable& declared, std::string_view metric) {
  Comparison result;
  Metrics known;
  for (const ComparedRun& run : runs) known.insert(run.record.metrics.begin(), run.record.metrics.end());
  for (const auto& entry : known) result.metrics.push_back(entry.first);
  if (!runs.empty()) {
    const SweepTerms& terms = runs[0].record.sweep;
    if (std::ranges::all_of(runs, [&](const ComparedRun& run) { return run.record.sweep.name == terms.name; })) {
      result.sweep = terms.name;
      // Until a run has ended, none has it.
      if (metric.empty() && known.contains(terms.metric)) metric = terms.metric;
    }
  }
  result.metric = metric.empty() ? declared.primary(known) : ranking_metric(result.metrics, metric);
  const MetricInfo ranked_by = declared.find(result.metric);
  result.lower_is_better = ranked_by.goal == MetricGoal::minimize;
  std::ranges::stable_sort(runs, {}, [&](const ComparedRun& run) {
    const auto score = run.record.metrics.find(result.metric);
    return std::pair(run.record.status != RunStatus::finished,
                     score == run.record.metrics.end() ? kWorst : badness(ranked_by, score->second));
  });
  result.differing = differing_keys(runs);
  result.groups = seed_groups(runs, ranked_by);
  result.runs = std::move(runs);
  return result;
}

}  // namespace ty
