#include "engine/service/internal/assessment.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/data/columns/giveaways.h"
#include "engine/family/verdict.h"
#include "engine/family/warnings.h"
#include "engine/service/internal/data_rows.h"
#include "engine/service/internal/kept_evaluations.h"
#include "engine/service/internal/metric_meanings.h"
#include "engine/service/messages.h"

namespace ty {
namespace {

using Warning = api::Assessment::Warning;

Warning make_warning(const Text& text, Warning::Remedy remedy, const Text& action, const std::string& assignment = {}) {
  Warning warning;
  *warning.mutable_text() = to_message(text);
  warning.set_remedy(remedy);
  *warning.mutable_action() = to_message(action);
  if (!assignment.empty()) warning.add_assignments(assignment);
  return warning;
}

/// Returns nothing for a notice that only informs.
std::optional<Warning> as_warning(const Text& notice, const RunSpec& spec) {
  const auto has = [&](std::string_view key) {
    return std::ranges::count(spec.settings.fields(), key, &Field::key) > 0;
  };
  const auto retrain = [&](const Text& action, const std::string& assignment) {
    return make_warning(notice, Warning::RETRAIN, action, assignment);
  };
  if (notice.pattern == kGiveawayWarning.source && has("ignore") && !notice.arguments.empty()) {
    return retrain(
        TY_TEXT("Train without them…"),
        "ignore=" + joined(split_at(setting_or_nothing(spec, "ignore") + ',' + notice.arguments[0], ','), ","));
  }
  if (notice.pattern == kCopiesWarning.source)
    return make_warning(notice, Warning::CHECK_DATA, TY_TEXT("Check my data"));
  if (notice.pattern == kMissedClassesWarning.source) {
    if (has("class_weights") && setting_or_nothing(spec, "class_weights").empty())
      return retrain(TY_TEXT("Balance the classes…"), "class_weights=balanced");
  } else if (notice.pattern == kOverfitsWarning.source) {
    if (has("keep_best")) return retrain(TY_TEXT("Keep the best state…"), "keep_best=true");
    if (has("patience")) return retrain(TY_TEXT("Keep the best state…"), "patience=20");
  } else {
    return std::nullopt;
  }
  return make_warning(notice, Warning::IMPROVE, TY_TEXT("Improve this"));
}

void add_measures(const MetricTable& metrics, api::Assessment& assessment) {
  const api::Evaluation& evaluation = assessment.kept().evaluation();
  const api::Run& run = evaluation.run();
  const Metrics values = metrics_of(evaluation.metrics());
  const std::string judged = run.has_verdict() ? run.interval().metric() : metrics.primary(values);
  std::vector<std::pair<std::string, double>> sorted(values.begin(), values.end());
  // A number at the end of a key counts by its value: hits_at_3 comes before hits_at_10.
  std::ranges::stable_sort(sorted, {}, [&](const auto& one) {
    const std::string& key = one.first;
    return std::tuple(key != judged, key.starts_with("validation_") || key == "best_round",
                      key.substr(0, key.find_last_not_of("0123456789") + 1), key.size());
  });
  for (const auto& [key, value] : sorted) {
    const MetricInfo info = metrics.find(key);
    api::Assessment::Measure& measure = *assessment.add_measures();
    measure.set_key(key);
    *measure.mutable_label() = to_message(info.label);
    measure.set_value(spelled_metric(info, value));
    *measure.mutable_meaning() = to_message(meaning_of_metric(key));
  }
  if (!run.has_verdict()) return;
  const MetricInfo info = metrics.find(judged);
  assessment.set_low(spelled_metric(info, run.interval().low()));
  assessment.set_high(spelled_metric(info, run.interval().high()));
  if (const std::optional<double> baseline = find_metric(run.baseline().metrics(), judged))
    assessment.set_baseline(spelled_metric(info, *baseline));
}

}  // namespace

api::AssessmentList assessments_of(const Workspace& workspace, const RunFolder& folder) {
  const RunSpec spec = workspace.spec_of(folder);
  api::AssessmentList list;
  for (api::KeptEvaluation& kept : kept_evaluations(folder)) {
    api::Assessment& assessment = *list.add_assessments();
    *assessment.mutable_kept() = std::move(kept);
    const api::Run& run = assessment.kept().evaluation().run();
    assessment.set_is_favourable(run.verdict().pattern() == kBetterVerdict.source);
    add_measures(workspace.models.metrics(), assessment);
    if (!run.has_verdict()) {
      *assessment.add_warnings() =
          make_warning(TY_TEXT("There is no verdict. Evaluate the run on a file with the right answers."),
                       Warning::EVALUATE, TY_TEXT("Evaluate…"));
    }
    for (const api::Text& notice : assessment.kept().notices()) {
      const std::optional<Warning> warning = as_warning(text_of(notice), spec);
      warning ? assessment.add_warnings()->CopyFrom(*warning) : assessment.add_notes()->CopyFrom(notice);
    }
  }
  return list;
}

}  // namespace ty
