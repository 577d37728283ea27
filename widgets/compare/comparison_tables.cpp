// A comparison's tables, and its plot of setting against score.

#include <cmath>

#include "engine/schema/values.h"
#include "widgets/compare/compare_page.h"
#include "widgets/compare/comparison_view.h"
#include "widgets/forms/field_editor.h"
#include "widgets/runs/run_words.h"

namespace ty::ui {
namespace {

constexpr int kSettingWidth = 112;
/// Beyond this many columns, the first keeps its width and the table scrolls.
constexpr size_t kSettingsThatFit = 4;

Cell name_cell(const ComparisonView& view, size_t at) {
  return {.text = to_qt(view.comparison->runs[at].record.name), .dot = view.colours[at]};
}

void add_settings(TableContents& table, const ComparisonView& view, const std::vector<std::string>& keys,
                  const std::vector<size_t>& runs) {
  if (keys.size() > kSettingsThatFit) table.columns.front().width = 240;
  for (const std::string& key : keys) {
    table.columns.push_back({view.words.label(key), kSettingWidth, true});
    for (size_t at = 0; at < runs.size(); ++at) {
      const ComparedRun& run = view.comparison->runs[runs[at]];
      const std::optional<double> number = parse_real(run.setting(key));
      table.rows[at].cells.push_back({view.words.value(run, key), number ? QVariant(*number) : QVariant()});
    }
  }
}

TableContents runs_table(const ComparisonView& view, const std::map<std::string, int>& queue) {
  const Comparison& comparison = *view.comparison;
  TableContents table{{{ComparePage::tr("Run")},
                       {ComparePage::tr("Status"), 152},
                       {metric_label(comparison.metric), 96, true},
                       {ComparePage::tr("Time"), 88, true}}};
  std::vector<size_t> places;
  for (const ComparedRun& one : comparison.runs) {
    const RunRecord& run = one.record;
    places.push_back(places.size());
    table.rows.push_back({to_qt(run.name),
                          {name_cell(view, places.back()),
                           status_cell(run, queue.contains(run.name) ? queue.at(run.name) : 0),
                           metric_cell(run.metrics, comparison.metric),
                           {seconds_text(run.train_seconds), run.train_seconds}}});
  }
  add_settings(table, view, view.settings, places);
  return table;
}

TableContents groups_table(const ComparisonView& view) {
  const Comparison& comparison = *view.comparison;
  TableContents table{{{ComparePage::tr("Best run")},
                       {ComparePage::tr("Finished seeds"), 96, true},
                       {ComparePage::tr("Mean"), 96, true},
                       {ComparePage::tr("Spread"), 96, true}}};
  std::vector<size_t> places;
  for (const SeedGroup& group : comparison.groups) {
    const RunRecord& best = comparison.runs[places.emplace_back(group.runs.front())].record;
    const Spread score = group.metrics.contains(comparison.metric) ? group.metrics.at(comparison.metric) : Spread();
    const double mean = score.count > 0 ? score.mean : qQNaN();
    const double deviation = score.count > 1 ? score.deviation : qQNaN();
    table.rows.push_back({to_qt(best.name),
                          {name_cell(view, places.back()),
                           {integer_text(score.count), static_cast<qlonglong>(score.count)},
                           {number_text(mean), mean},
                           {score.count > 1 ? "± " + QString::number(deviation, 'g', 2) : no_value(), deviation}}});
  }
  std::vector<std::string> keys = view.settings;
  std::erase(keys, "seed");
  add_settings(table, view, keys, places);
  return table;
}

TableContents differences_table(const ComparisonView& view) {
  const std::vector<ComparedRun>& runs = view.comparison->runs;
  const size_t count = std::min(view.shown.size(), kMostCurves);
  TableContents table{{{ComparePage::tr("Setting"), 200}}};
  for (size_t at = 0; at < count; ++at)
    table.columns.push_back({to_qt(runs[view.shown[at]].record.name), count > kSettingsThatFit ? 144 : 0});
  for (const std::string& key : view.settings) {
    Row& line = table.rows.emplace_back(Row{to_qt(key), {{view.words.label(key)}}});
    for (size_t at = 0; at < count; ++at) {
      const ComparedRun& run = runs[view.shown[at]];
      const bool as_first = run.setting(key) == runs[view.shown.front()].setting(key);
      line.cells.push_back({.text = view.words.value(run, key), .tone = as_first ? Tone::plain : Tone::accent});
    }
  }
  return table;
}

}  // namespace

void SettingWords::add(const RunSpec& spec) {
  for (const Field& field : spec.settings.fields()) fields_.emplace(field.key, field);
  for (const Field& field : spec.dataset.options.fields())
    fields_.emplace(std::string(kImportPrefix) + field.key, field);
}

QString SettingWords::label(const std::string& key) const {
  if (key == "model") return ComparePage::tr("Model");
  if (key == "data") return ComparePage::tr("Dataset");
  if (key == "data_fingerprint") return ComparePage::tr("Data fingerprint");
  if (key == "seed") return ComparePage::tr("Seed");
  return fields_.contains(key) ? translated(fields_.at(key).label) : to_qt(key);
}

QString SettingWords::value(const ComparedRun& run, const std::string& key) const {
  const std::string value = run.setting(key);
  if (value.empty()) return no_value();
  if (!fields_.contains(key)) return to_qt(value);
  const QString words = value_text(fields_.at(key), value);
  // Two nets may have as many lines.
  return fields_.at(key).code ? dotted({words, QString::number(qHash(to_qt(value), 0) & 0xFFFF, 16)}) : words;
}

void add_tables(ComparisonView& view, const CompareChoices& choices) {
  view.runs = runs_table(view, choices.queue_places);
  view.groups = groups_table(view);
  view.differences = differences_table(view);
}

void add_scores(ComparisonView& view) {
  constexpr double kRatioForLogarithms = 20;
  const Comparison& comparison = *view.comparison;
  std::vector<std::pair<double, const ComparedRun*>> placed;
  bool numbers = true;
  for (const ComparedRun& run : comparison.runs) {
    const auto score = run.record.metrics.find(comparison.metric);
    if (view.setting.empty() || run.record.status != RunStatus::finished) continue;
    if (score == run.record.metrics.end() || !std::isfinite(score->second)) continue;
    const std::optional<double> number = parse_real(run.setting(view.setting));
    numbers = numbers && number.has_value();
    placed.emplace_back(number.value_or(0), &run);
  }
  if (placed.empty()) return;
  if (!numbers) {
    QStringList& names = view.scores.categories;
    for (const auto& entry : placed) names << view.words.value(*entry.second, view.setting);
    names.sort();
    names.removeDuplicates();
    for (auto& [x, run] : placed) x = static_cast<double>(names.indexOf(view.words.value(*run, view.setting)));
  }
  std::ranges::stable_sort(placed, {}, [](const auto& entry) { return entry.first; });
  view.scores.x.logarithmic =
      placed.front().first > 0 && placed.back().first >= kRatioForLogarithms * placed.front().first;
  std::map<QRgb, Series> by_colour;
  for (const auto& [x, run] : placed) {
    const QColor colour = view.colours[run - comparison.runs.data()];
    Series& series = by_colour[colour.rgb()];
    series.colour = colour;
    series.names << to_qt(run->record.name);
    series.points.mean.push_back({x, run->record.metrics.at(comparison.metric)});
  }
  for (auto& entry : by_colour) view.scores.series.push_back(std::move(entry.second));
}

}  // namespace ty::ui
