// A comparison's tables, and its plot of setting against score.

#include <cmath>
#include <set>

#include "widgets/compare/compare_page.h"
#include "widgets/compare/comparison_view.h"
#include "widgets/forms/field_editor.h"
#include "widgets/forms/setting_values.h"
#include "widgets/runs/run_words.h"

namespace ty::ui {
namespace {

constexpr int kSettingWidth = 112;
/// Beyond this many columns, the first keeps its width and the table scrolls.
constexpr size_t kSettingsThatFit = 4;

std::string plain_key(const std::string& meaning) { return meaning.substr(0, meaning.find('@')); }

std::string meaning_of(const api::Setting& field) { return field.key() + '@' + field.label().pattern(); }

std::optional<double> number_in(const std::string& stored) {
  bool valid = false;
  const double number = to_qt(stored).toDouble(&valid);
  return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Cell name_cell(const ComparisonView& view, int at) {
  return {.text = title_of(view.comparison->runs()[at].run()), .dot = view.colours[at]};
}

void add_settings(TableContents& table, const ComparisonView& view, const std::vector<std::string>& keys,
                  const std::vector<int>& runs) {
  if (keys.size() > kSettingsThatFit) table.columns.front().width = 240;
  for (const std::string& key : keys) {
    table.columns.push_back({view.words.label(key), kSettingWidth, true});
    for (size_t at = 0; at < runs.size(); ++at) {
      const ComparedRun& run = view.comparison->runs()[runs[at]];
      const std::optional<double> number = number_in(view.words.stored(run, key));
      table.rows[at].cells.push_back({view.words.value(run, key), number ? QVariant(*number) : QVariant()});
    }
  }
}

TableContents runs_table(const ComparisonView& view, const api::ModelList& models,
                         const std::map<std::string, int>& queue) {
  const api::Comparison& comparison = *view.comparison;
  TableContents table{{{ComparePage::tr("Run")},
                       {ComparePage::tr("Status"), 152},
                       {metric_label(models, comparison.metric()), 96, true},
                       {ComparePage::tr("Time"), 104, true}}};
  std::vector<int> places;
  for (const ComparedRun& one : comparison.runs()) {
    const api::Run& run = one.run();
    places.push_back(static_cast<int>(places.size()));
    table.rows.push_back({to_qt(run.name()),
                          {name_cell(view, places.back()),
                           status_cell(run, queue),
                           metric_cell(run.metrics(), comparison.metric()),
                           {seconds_text(run.train_seconds()), run.train_seconds()}}});
  }
  add_settings(table, view, view.settings, places);
  return table;
}

TableContents groups_table(const ComparisonView& view) {
  const api::Comparison& comparison = *view.comparison;
  TableContents table{{{ComparePage::tr("Best run")},
                       {ComparePage::tr("Finished seeds"), 96, true},
                       {ComparePage::tr("Mean"), 96, true},
                       {ComparePage::tr("Spread"), 96, true}}};
  std::vector<int> places;
  for (const api::Comparison::Group& group : comparison.groups()) {
    const api::Run& best = comparison.runs()[places.emplace_back(group.runs(0))].run();
    const auto found = std::ranges::find(group.metrics(), comparison.metric(), &api::Comparison::Spread::name);
    const auto& score = found == group.metrics().end() ? api::Comparison::Spread::default_instance() : *found;
    const double mean = score.count() > 0 ? score.mean() : qQNaN();
    const double deviation = score.count() > 1 ? score.deviation() : qQNaN();
    table.rows.push_back({to_qt(best.name()),
                          {name_cell(view, places.back()),
                           {integer_text(score.count()), static_cast<qlonglong>(score.count())},
                           {number_text(mean), mean},
                           {score.count() > 1 ? "± " + QString::number(deviation, 'g', 2) : no_value(), deviation}}});
  }
  std::vector<std::string> keys = view.settings;
  std::erase(keys, "seed");
  add_settings(table, view, keys, places);
  return table;
}

TableContents differences_table(const ComparisonView& view) {
  const Repeated<ComparedRun>& runs = view.comparison->runs();
  const size_t count = std::min(view.shown.size(), kMostCurves);
  TableContents table{{{ComparePage::tr("Setting"), 200}}};
  for (size_t at = 0; at < count; ++at)
    table.columns.push_back({title_of(runs[view.shown[at]].run()), count > kSettingsThatFit ? 144 : 0});
  for (const std::string& key : view.settings) {
    Row& line = table.rows.emplace_back(Row{to_qt(key), {{view.words.label(key)}}});
    for (size_t at = 0; at < count; ++at) {
      const ComparedRun& run = runs[view.shown[at]];
      const bool as_first = view.words.stored(run, key) == view.words.stored(runs[view.shown.front()], key);
      line.cells.push_back({.text = view.words.value(run, key), .tone = as_first ? Tone::plain : Tone::accent});
    }
  }
  return table;
}

}  // namespace

SettingWords::SettingWords(const api::ModelList& models, const api::Comparison& comparison) : models_(&models) {
  std::set<std::string> seen;
  for (const ComparedRun& run : comparison.runs()) {
    if (!seen.insert(run.run().model()).second) continue;
    for (const api::Setting& field : model_named(models, run.run().model()).settings().settings())
      fields_[field.key()].emplace(meaning_of(field), &field);
  }
  for (const api::Setting& field : models.import_options().at("").settings())
    fields_["import." + field.key()].emplace(meaning_of(field), &field);
}

std::vector<std::string> SettingWords::meanings_of(const std::string& key) const {
  if (!fields_.contains(key) || fields_.at(key).size() == 1) return {key};
  std::vector<std::string> meanings;
  for (const auto& entry : fields_.at(key)) meanings.push_back(entry.first);
  return meanings;
}

const api::Setting* SettingWords::field_of(const ComparedRun& run, const std::string& key) const {
  if (key.starts_with("import.")) return fields_.contains(key) ? fields_.at(key).begin()->second : nullptr;
  return find_setting(model_named(*models_, run.run().model()).settings(), plain_key(key));
}

std::string SettingWords::stored(const ComparedRun& run, const std::string& key) const {
  const auto found = run.settings().find(plain_key(key));
  if (found == run.settings().end()) return {};
  if (found->first == key) return found->second;
  const api::Setting* field = field_of(run, key);
  return field != nullptr && meaning_of(*field) == key ? found->second : "";
}

QString SettingWords::label(const std::string& key) const {
  if (key == "model") return ComparePage::tr("Model");
  if (key == "data") return ComparePage::tr("Dataset");
  if (key == "data_fingerprint") return ComparePage::tr("Data fingerprint");
  if (key == "seed") return ComparePage::tr("Seed");
  if (!fields_.contains(plain_key(key))) return to_qt(key);
  const auto& meanings = fields_.at(plain_key(key));
  return translated((meanings.contains(key) ? meanings.at(key) : meanings.begin()->second)->label());
}

QString SettingWords::value(const ComparedRun& run, const std::string& key) const {
  const std::string value = stored(run, key);
  if (value.empty()) return no_value();
  const api::Setting* field = field_of(run, key);
  if (field == nullptr) return to_qt(value);
  const QString words = value_text(*field, value);
  // A short hash tells apart two nets that have the same number of lines.
  return field->code() ? dotted({words, QString::number(qHash(to_qt(value), 0) & 0xFFFF, 16)}) : words;
}

void add_tables(ComparisonView& view, const api::ModelList& models, const CompareChoices& choices) {
  view.runs = runs_table(view, models, choices.queue_places);
  view.groups = groups_table(view);
  view.differences = differences_table(view);
}

void add_scores(ComparisonView& view) {
  constexpr double kRatioForLogarithms = 20;
  const api::Comparison& comparison = *view.comparison;
  std::vector<std::pair<Point, int>> placed;  // Each dot, with the place of its run in the comparison.
  bool numbers = true;
  for (int at = 0; at < comparison.runs_size(); ++at) {
    const ComparedRun& run = comparison.runs(at);
    const double score = find_metric(run.run().metrics(), comparison.metric()).value_or(qQNaN());
    if (view.setting.empty() || run.run().status() != api::Run::FINISHED || !std::isfinite(score)) continue;
    const std::optional<double> number = number_in(view.words.stored(run, view.setting));
    numbers = numbers && number.has_value();
    placed.emplace_back(Point{number.value_or(0), score}, at);
  }
  if (placed.empty()) return;
  if (!numbers) {
    QStringList& names = view.scores.categories;
    for (const auto& entry : placed) names << view.words.value(comparison.runs(entry.second), view.setting);
    names.sort();
    names.removeDuplicates();
    for (auto& [dot, at] : placed)
      dot.x = static_cast<double>(names.indexOf(view.words.value(comparison.runs(at), view.setting)));
  }
  std::ranges::stable_sort(placed, {}, [](const auto& entry) { return entry.first.x; });
  view.scores.x.logarithmic =
      placed.front().first.x > 0 && placed.back().first.x >= kRatioForLogarithms * placed.front().first.x;
  std::map<QRgb, Series> by_colour;
  for (const auto& [dot, at] : placed) {
    const QColor colour = view.colours[at];
    Series& series = by_colour[colour.rgb()];
    series.colour = colour;
    series.names << title_of(comparison.runs(at).run());
    series.points.mean.push_back(dot);
  }
  for (auto& entry : by_colour) view.scores.series.push_back(std::move(entry.second));
}

}  // namespace ty::ui
