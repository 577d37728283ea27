// The page has no script and no link, and its plots are inline SVG.

#include "engine/service/internal/report_page.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <cmath>

#include "engine/core/units.h"
#include "engine/service/internal/assessment.h"
#include "engine/service/internal/comparison.h"
#include "engine/service/internal/import_options.h"
#include "engine/service/internal/kept_evaluations.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/messages.h"
#include "engine/service/scored_set.h"

namespace ty {
namespace {

using PageRows = std::vector<std::vector<std::string>>;
using Series = std::vector<std::pair<double, double>>;

constexpr std::string_view kPageHead = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { --page: #F6F7F9; --card: #FFF; --line: #E1E4EA; --text: #1A1D23; --quiet: #5C6470; --accent: #2F5FDB; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14161A; --card: #1D2026; --line: #2E333C; --text: #E8EAEE; --quiet: #9AA3B0; --accent: #7FA4FF; }
}
body { background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; max-width: 880px; margin: 24px auto; padding: 0 16px; }
section { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 16px; margin: 16px 0; }
h2 { font-size: 1em; margin: 0 0 8px; }
table { border-collapse: collapse; }
td, th { padding: 2px 32px 2px 0; text-align: left; vertical-align: top; font-weight: normal; white-space: pre-wrap; overflow-wrap: anywhere; }
th, .note { color: var(--quiet); }
.good, .warning { padding: 8px 12px; border-radius: 8px; background: #14734222; } .warning { background: #E69F0026; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; font-size: .85em; margin: 0; }
svg { width: 100%; } svg text { fill: var(--quiet); font-size: 12px; } svg line { stroke: var(--line); }
svg polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; }
</style>
)";

std::string html_text(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    result += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return result;
}

std::string section(std::string_view title, const std::string& html) {
  return html.empty() ? "" : fmt::format("<section><h2>{}</h2>\n{}</section>\n", html_text(title), html);
}

/// Without `titles`, each row's first cell is its title, and a row with no value is left out.
std::string html_table(const PageRows& rows, const std::vector<std::string>& titles = {}) {
  if (rows.empty()) return "";
  std::string html = titles.empty() ? "" : "<tr>";
  for (const std::string& title : titles) html += "<th>" + html_text(title);
  for (const std::vector<std::string>& row : rows) {
    if (titles.empty() && row.back().empty()) continue;
    html += "<tr>";
    for (const std::string& cell : row)
      html += (titles.empty() && &cell == row.data() ? "<th>" : "<td>") + html_text(cell);
    html += '\n';
  }
  return "<table>" + html + "</table>";
}

std::string svg_plot(Series series, std::string_view title) {
  constexpr double kLeft = 72, kRight = 820, kTop = 8, kBottom = 196;
  constexpr int kRules = 4;
  std::erase_if(series, [](const auto& point) { return !std::isfinite(point.second); });
  if (series.size() < 2) return "";
  const auto [lowest, highest] = std::ranges::minmax(series, {}, &Series::value_type::second);
  const double low = lowest.second;
  const double height = highest.second > low ? highest.second - low : 1;
  const double first = series.front().first;
  const double width = series.back().first - first;
  std::string svg = fmt::format(R"(<svg viewBox="0 0 848 220" role="img" aria-label="{} by step">)", html_text(title));
  for (int rule = 0; rule <= kRules; ++rule) {
    const double share = static_cast<double>(rule) / kRules;
    svg += fmt::format(
        R"(<line x1="{0}" x2="{1}" y1="{2}" y2="{2}"/><text x="{3}" y="{2}" dy="4" text-anchor="end">{4:.4g}</text>)"
        R"(<text x="{5}" y="216" text-anchor="middle">{6:.0f}</text>)",
        kLeft, kRight, std::lerp(kBottom, kTop, share), kLeft - 8, low + share * height,
        std::lerp(kLeft, kRight, share), first + share * width);
  }
  svg += "<polyline points=\"";
  for (const auto& [step, value] : series) {
    svg += fmt::format("{:.1f},{:.1f} ", std::lerp(kLeft, kRight, (step - first) / width),
                       std::lerp(kBottom, kTop, (value - low) / height));
  }
  return svg + "\"/></svg>";
}

std::string plot_sections(const RunFolder& folder, const Progress& progress) {
  std::vector<MetricPoint> curve;
  Cursor start;
  folder.follow_curve(start, curve, progress);
  thin_curve(curve, 400);
  Series loss;
  Series speed;
  std::map<std::string, Series> validations;
  for (const MetricPoint& point : curve) {
    const auto step = static_cast<double>(point.step);
    loss.emplace_back(step, point.loss);
    speed.emplace_back(step, point.samples_per_second);
    for (const auto& [name, value] : point.validation) validations[name].emplace_back(step, value);
  }
  std::string html = section("Loss by step", svg_plot(loss, "Loss"));
  for (const auto& [name, series] : validations) html += section(name + " by step", svg_plot(series, name));
  return html + section("Samples a second by step", svg_plot(speed, "Speed"));
}

PageRows provenance_rows(const RunRecord& run, const RunSpec& spec) {
  return {
      {"Status", std::string(status_name(run.status))},
      {"Problem", run.problem.str()},
      {"Model", run.model},
      {"Dataset", run.dataset},
      {"Source", spec.dataset.source},
      {"Fingerprint", run.fingerprint},
      {"Seed", std::to_string(spec.seed)},
      {"Devices", counted_names(run.device_names)},
      {"Trainyard", run.program_version},
      {"Created",
       fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(static_cast<std::time_t>(run.created_unix_ms / 1000)))},
      {"Trained", fmt::format("{} of {} steps in {}", run.step, run.total_steps, format_seconds(run.train_seconds))},
      {"Peak memory", format_bytes(run.peak_bytes)},
      {"Sweep", run.sweep.name},
      {"Tags", joined(run.notes.tags)},
      {"Note", run.notes.note}};
}

std::string html_paragraph(const std::string& text, std::string_view look = "") {
  return text.empty() ? "" : fmt::format("<p class=\"{}\">{}</p>\n", look, html_text(text));
}

std::string assessment_section(const api::Assessment& assessment) {
  const api::KeptEvaluation& kept = assessment.kept();
  std::string html =
      html_paragraph(english(kept.evaluation().run().verdict()), assessment.is_favourable() ? "good" : "warning");
  for (const api::Assessment::Warning& warning : assessment.warnings())
    html += html_paragraph(english(warning.text()), "warning");
  PageRows measures;
  for (const api::Assessment::Measure& one : assessment.measures())
    measures.push_back({english(one.label()), one.value(), english(one.meaning())});
  html += html_table(measures, {"Metric", "Value", "Meaning"});
  for (const api::Text& note : assessment.notes()) html += html_paragraph(english(note), "note");
  std::vector<std::string> subject = vector_of(kept.assignments());
  subject.insert(subject.begin(),
                 kept.data().empty() ? "what the run held out" : fs::path(kept.data()).filename().string());
  return section(fmt::format("Results on {}, at step {}", joined(subject), kept.step()), html);
}

/// Many classes get a list of the commonest confusions in place of the matrix.
std::string confusion_table(const api::ClassReport& report) {
  constexpr int kMostColumns = 12, kMostPairs = 20;
  const auto name = [&](uint32_t place) { return report.classes(static_cast<int>(place)).name(); };
  PageRows rows;
  if (report.classes_size() > kMostColumns) {
    std::vector<api::ClassReport::Cell> cells = vector_of(report.confusion());
    std::ranges::stable_sort(cells, std::greater(), &api::ClassReport::Cell::rows);
    for (const api::ClassReport::Cell& cell : cells) {
      if (cell.truth() != cell.guess() && rows.size() < kMostPairs)
        rows.push_back({name(cell.truth()), name(cell.guess()), std::to_string(cell.rows())});
    }
    return html_table(rows, {"True class", "Predicted", "Samples"});
  }
  std::vector<std::string> titles = {"True class, predicted as"};
  for (const api::ClassReport::Scores& one : report.classes()) {
    titles.push_back(one.name());
    rows.emplace_back(report.classes_size() + 1, "0")[0] = one.name();
  }
  for (const api::ClassReport::Cell& cell : report.confusion())
    rows[cell.truth()][cell.guess() + 1] = std::to_string(cell.rows());
  return html_table(rows, titles);
}

/// The samples go by their names or their rows' numbers, since a report is passed on and the data may be private.
std::string sample_sections(const RunFolder& folder, const api::KeptEvaluation& kept) {
  constexpr int64_t kMostSamples = 20;
  std::optional<api::StoredSamples> stored = read_samples(folder, kept);
  if (!stored) return "";
  const ScoredSet scored(std::move(*stored), {}, "");
  const ScoredSet::Histogram& histogram = scored.histogram();
  PageRows bars, worst;
  for (size_t bar = 0; bar < histogram.counts.size(); ++bar) {
    if (histogram.counts[bar] == 0) continue;
    const double low = histogram.low + static_cast<double>(bar) * histogram.bar_width;
    const bool is_open = !scored.has_classes() && (bar == 0 || bar + 1 == histogram.counts.size());
    bars.push_back({fmt::format("{:.4g} to {:.4g}{}", low, low + histogram.bar_width, is_open ? " and beyond" : ""),
                    std::to_string(histogram.counts[bar])});
    if (scored.has_classes()) bars.back().push_back(std::to_string(histogram.mistakes[bar]));
  }
  const SampleTable samples = scored.select({.only_mistakes = scored.has_classes()});
  for (int64_t row = 0; row < std::min(samples.rows, kMostSamples); ++row) {
    std::vector<std::string>& line = worst.emplace_back();
    for (const SampleCell& cell : samples.cells(row))
      line.push_back(std::holds_alternative<double>(cell) ? figure(std::get<double>(cell))
                                                          : std::get<std::string>(cell));
  }
  std::vector<std::string> titles(samples.columns.size());
  std::ranges::transform(samples.columns, titles.begin(), [](const auto& column) { return column.label.str(); });
  return (scored.has_classes() ? section("Confidence", html_table(bars, {"Confidence", "Samples", "Mistakes"}))
                               : section("Errors", html_table(bars, {"Truth less prediction", "Samples"}))) +
         section("Worst mistakes", html_table(worst, titles));
}

std::string detail_sections(const RunFolder& folder, const api::KeptEvaluation& kept) {
  const auto share = [](double value) { return fmt::format("{:.3f}", value); };
  const api::ClassReport& report = kept.evaluation().classes();
  PageRows classes;
  for (const api::ClassReport::Scores& one : report.classes())
    classes.push_back(
        {one.name(), std::to_string(one.rows()), share(one.precision()), share(one.recall()), share(one.f1())});
  PageRows features;
  for (const api::Explanation::Feature& one : kept.evaluation().explanation().features())
    features.push_back({one.name(), share(one.importance()), figure(one.mean_shap())});
  return section("Classes", html_table(classes, {"Class", "Rows", "Precision", "Recall", "F1"})) +
         section("Confusion", confusion_table(report)) + sample_sections(folder, kept) +
         section("Features", html_table(features, {"Feature", "Importance", "Mean |SHAP|"}));
}

/// The evaluation that the run ended with comes first, or else the newest, and only that one has its details.
std::string result_sections(const Workspace& workspace, const RunFolder& folder, int64_t step) {
  std::vector<api::Assessment> all = vector_of(assessments_of(workspace, folder).assessments());
  std::ranges::stable_partition(
      all, [&](const api::Assessment& one) { return one.kept().is_final() && one.kept().step() == step; });
  std::string html;
  for (const api::Assessment& one : all)
    html += assessment_section(one) + (&one == all.data() ? detail_sections(folder, one.kept()) : "");
  return html;
}

std::string command_word(const std::string& text) {
  const auto is_plain = [](char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           std::string_view("_-+=.,/:").find(letter) != std::string_view::npos;
  };
  return !text.empty() && std::ranges::all_of(text, is_plain) ? text : shell_word(text);
}

void add_assignments(std::vector<std::string>& words, const Settings& settings, std::string_view prefix) {
  for (const Field& field : settings.fields()) {
    if (!settings.is_set(field.key)) continue;
    words.insert(words.end(), {"--set", std::string(prefix) + field.key + "=" + *settings.get(field.key)});
  }
}

}  // namespace

std::vector<ExportFormat> report_formats() {
  return {{".html", TY_TEXT("Report as one page")},
          {".csv", TY_TEXT("Metrics as a table")},
          {".tfevents", TY_TEXT("Metrics for TensorBoard")}};
}

std::string command_for(const Workspace& workspace, const RunFolder& folder) {
  const RunSpec spec = cloned_spec(workspace, folder);
  std::vector<std::string> words = {"trainyard-cli", "--workspace", workspace.root,
                                    "train",         spec.model,    spec.dataset.source};
  add_assignments(words, applicable_options(spec.dataset.options), kImportPrefix);
  add_assignments(words, spec.settings, "");
  words.insert(words.end(), {"--seed", std::to_string(spec.seed), "--devices", spec.devices});
  if (spec.gpu_memory_bytes > 0) words.insert(words.end(), {"--gpu-memory", std::to_string(spec.gpu_memory_bytes)});
  std::ranges::transform(words, words.begin(), command_word);
  return joined(words, " ");
}

std::string report_page(const Workspace& workspace, const RunFolder& folder, const Progress& progress) {
  const RunRecord record = folder.record();
  const RunSpec spec = workspace.spec_of(folder);
  PageRows metrics;
  for (const auto& [name, value] : record.metrics)
    metrics.push_back({name, std::abs(value) < 1e4 ? fmt::format("{:.5g}", value) : figure(value)});
  PageRows events;
  for (const RunEvent& event : record.events) events.push_back({fmt::format("Step {}", event.step), event.story.str()});
  PageRows settings;
  for (const auto& [key, value] : flattened(spec)) settings.push_back({key, value});
  return fmt::format("{0}<title>{1}</title></head><body><h1>{1}</h1>\n", kPageHead, html_text(record.name)) +
         result_sections(workspace, folder, record.step) + section("Run", html_table(provenance_rows(record, spec))) +
         section("Metrics", html_table(metrics)) + plot_sections(folder, progress) +
         section("Events", html_table(events)) +
         section("To train it again", "<pre>" + html_text(command_for(workspace, folder)) + "</pre>") +
         section("Settings", html_table(settings)) + "</body></html>\n";
}

}  // namespace ty
