#include "engine/service/internal/comparison.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

#include "engine/schema/values.h"
#include "engine/service/internal/convert.h"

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
    const auto value = [&](const ComparedRun& run) { return run.settings.contains(key) ? run.settings.at(key) : ""; };
    return std::ranges::all_of(runs, [&](const ComparedRun& run) { return value(run) == value(runs[0]); });
  });
  if (keys.contains("data")) keys.erase("data_fingerprint");
  return {keys.begin(), keys.end()};
}

void put_spreads(const std::vector<ComparedRun>& runs, api::Comparison::Group& group) {
  std::map<std::string, std::vector<double>> by_name;
  for (const int at : group.runs()) {
    if (runs[at].record.status != RunStatus::finished) continue;
    for (const auto& [name, value] : runs[at].record.metrics) by_name[name].push_back(value);
  }
  for (const auto& [name, values] : by_name) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    api::Comparison::Spread& spread = *group.add_metrics();
    spread.set_name(name);
    spread.set_mean(mean);
    spread.set_deviation(std::sqrt(squares / std::max(count - 1, 1.0)));
    spread.set_count(std::ssize(values));
  }
}

std::vector<api::Comparison::Group> seed_groups(const std::vector<ComparedRun>& runs, const MetricInfo& metric) {
  std::map<FlatSpec, size_t> places;
  std::vector<api::Comparison::Group> groups;
  for (int at = 0; at < std::ssize(runs); ++at) {
    FlatSpec rest = runs[at].settings;
    for (const char* key : {"seed", "data"}) rest.erase(key);
    const auto [place, is_new] = places.emplace(std::move(rest), groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].add_runs(at);
  }
  for (api::Comparison::Group& group : groups) put_spreads(runs, group);
  std::ranges::stable_sort(groups, {}, [&](const api::Comparison::Group& group) {
    const auto found = std::ranges::find(group.metrics(), metric.key, &api::Comparison::Spread::name);
    return found == group.metrics().end() ? kWorst : badness(metric, found->mean());
  });
  return groups;
}

/// To rank runs is to choose among them, and so it is done on validation if all that have finished were scored there.
std::string usual_metric(const std::vector<ComparedRun>& runs, const Metrics& known, const MetricTable& table) {
  const std::string key = table.for_choosing(known);
  const auto lacks_it = [&](const ComparedRun& run) {
    return run.record.status == RunStatus::finished && !run.record.metrics.contains(key);
  };
  return std::ranges::any_of(runs, lacks_it) ? table.primary(known) : key;
}

/// Whether the metric is what some of the runs measured on a test split.
bool is_of_a_test(const std::vector<ComparedRun>& runs, const std::string& metric) {
  return !metric.starts_with("validation_") && std::ranges::any_of(runs, [](const ComparedRun& run) {
    return run.record.score && run.record.score->split == "test";
  });
}

/// Runs with the same result were scored on the same rows or, if their seeds differ, on rows drawn in the same way.
std::string scored_rows_of(const ComparedRun& run) {
  const Score& score = *run.record.score;
  const bool is_ours = score.split == "holdout";
  std::vector<std::string> parts = {run.record.fingerprint, score.split};
  for (const char* key :
       is_ours ? std::vector{"holdout", "split_by_group", "split_by_time"} : std::vector{"validation", "test_edges"}) {
    if (const auto found = run.settings.find(key); found != run.settings.end() && !found->second.empty())
      parts.push_back(key + ('=' + found->second));
  }
  return joined(parts, "\n");
}

/// Puts the runs that were scored on the same rows together, in their order. Returns whether there are several such
/// sets.
bool group_by_scored_rows(std::vector<ComparedRun>& runs) {
  std::map<std::string, size_t> places;
  for (const ComparedRun& run : runs) {
    if (run.record.score) places.emplace(scored_rows_of(run), places.size());
  }
  if (places.size() < 2) return false;
  std::ranges::stable_sort(runs, {}, [&](const ComparedRun& run) {
    return run.record.score ? places.at(scored_rows_of(run)) : places.size();
  });
  return true;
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

api::Comparison compare_runs(std::vector<ComparedRun> runs, const ModelTable& models, std::string_view metric) {
  api::Comparison result;
  Metrics known;
  for (const ComparedRun& run : runs) known.insert(run.record.metrics.begin(), run.record.metrics.end());
  for (const auto& entry : known) result.add_metrics(entry.first);
  const SweepSpec terms = runs.empty() ? SweepSpec() : runs[0].record.sweep;
  if (!terms.name.empty() &&
      std::ranges::all_of(runs, [&](const ComparedRun& run) { return run.record.sweep.name == terms.name; })) {
    for (ComparedRun& run : runs) {
      count_in_sweep(run.record, *result.mutable_sweep());
      // The winner's refit does not set it apart from the rest of its sweep.
      if (run.record.sweep.refits_if_best) run.settings.erase("refit");
    }
    // Until a run has ended, none has it.
    if (metric.empty() && known.contains(terms.metric)) metric = terms.metric;
    // A sweep that could get no validation samples must still not choose on the test.
    if (metric.empty() && known.contains("loss") && is_of_a_test(runs, usual_metric(runs, known, models.metrics())))
      metric = known.contains("cv_loss") ? "cv_loss" : "loss";
  }
  const MetricInfo ranked_by =
      models.metrics().find(metric.empty() ? usual_metric(runs, known, models.metrics())
                                           : ranking_metric(vector_of(result.metrics()), metric));
  result.set_metric(ranked_by.key);
  result.set_lower_is_better(ranked_by.goal == MetricGoal::minimize);
  std::ranges::stable_sort(runs, {}, [&](const ComparedRun& run) {
    const auto score = run.record.metrics.find(ranked_by.key);
    return std::pair(run.record.status != RunStatus::finished,
                     score == run.record.metrics.end() ? kWorst : badness(ranked_by, score->second));
  });
  result.set_scored_apart(ranked_by.key != "loss" && group_by_scored_rows(runs));
  add_all(result.mutable_differing(), differing_keys(runs));
  add_all(result.mutable_groups(), seed_groups(runs, ranked_by));
  for (const ComparedRun& run : runs) {
    api::Comparison::Entry& entry = *result.add_runs();
    *entry.mutable_run() = to_message(run.record, models);
    entry.mutable_settings()->insert(run.settings.begin(), run.settings.end());
  }
  return result;
}

void count_in_sweep(const RunRecord& run, api::Sweep& sweep) {
  if (sweep.runs() == 0) {
    sweep.set_name(run.sweep.name);
    add_all(sweep.mutable_keys(), run.sweep.keys);
  }
  sweep.set_runs(sweep.runs() + 1);
  if (run.status == RunStatus::finished) {
    sweep.set_finished(sweep.finished() + 1);
  } else if (run.status == RunStatus::failed) {
    sweep.set_failed(sweep.failed() + 1);
  } else if (run.status == RunStatus::running) {
    sweep.set_running(sweep.running() + 1);
  } else if (run.weak) {
    sweep.set_stopped_early(sweep.stopped_early() + 1);
  }
  sweep.set_ended(sweep.finished() + sweep.failed() + sweep.stopped_early());
}

std::vector<RunRecord> runs_of_sweep(const Workspace& workspace, std::string_view sweep) {
  std::vector<RunRecord> found = workspace.runs();
  std::erase_if(found,
                [&](const RunRecord& run) { return run.sweep.name.empty() || run.sweep.name != trimmed(sweep); });
  if (found.empty())
    throw InputError(TY_TEXT("There is no sweep named \"{0}\" in the workspace {1}."), sweep, workspace.root);
  std::ranges::reverse(found);
  return found;
}

}  // namespace ty
