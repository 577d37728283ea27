// Reading the compared runs, and their curves.

#include <cmath>

#include "widgets/compare/compare_page.h"
#include "widgets/compare/comparison_view.h"
#include "widgets/runs/run_words.h"

namespace ty::ui {
namespace {

constexpr int kPointsACurve = 120;

std::vector<std::string> settings_to_show(const Comparison& comparison) {
  std::vector<std::string> keys = comparison.differing;
  const std::vector<std::string>& varied = comparison.runs.front().record.sweep.keys;
  std::ranges::stable_sort(keys, {}, [&](const std::string& key) {
    return std::pair(std::ranges::find(varied, key) - varied.begin(), key == "seed");
  });
  return keys;
}

/// Runs that are one line share a colour: that of their oldest, or the next that no older line has. Otherwise the lines
/// of a sweep with three seeds would take turns in two colours.
std::vector<QColor> colours_of(const Comparison& comparison, bool over_seeds) {
  std::vector<QColor> colours;
  colours.reserve(comparison.runs.size());
  for (const ComparedRun& run : comparison.runs) colours.push_back(run_colour(run.record.number));
  if (!over_seeds || comparison.groups.size() == comparison.runs.size()) return colours;
  const auto number_of = [&](size_t at) { return comparison.runs[at].record.number; };
  std::multimap<int64_t, const SeedGroup*> by_age;
  for (const SeedGroup& group : comparison.groups)
    by_age.emplace(number_of(std::ranges::min(group.runs, {}, number_of)), &group);
  std::set<QRgb> taken;
  for (const auto& [oldest, group] : by_age) {
    if (std::ssize(taken) == kRunColours) taken.clear();
    int64_t number = oldest;
    while (!taken.insert(run_colour(number).rgb()).second) ++number;
    for (const size_t at : group->runs) colours[at] = run_colour(number);
  }
  return colours;
}

/// The runs behind each line, the best first.
std::vector<std::vector<size_t>> lines_to_draw(const Comparison& comparison, const CompareChoices& choices) {
  const QSet<QString> selected(choices.selected.begin(), choices.selected.end());
  const auto is_wanted = [&](size_t at) {
    return selected.isEmpty() || selected.contains(to_qt(comparison.runs[at].record.name));
  };
  std::vector<std::vector<size_t>> lines;
  if (choices.over_seeds) {
    for (const SeedGroup& group : comparison.groups) {
      if (std::ranges::any_of(group.runs, is_wanted)) lines.push_back(group.runs);
    }
  } else {
    for (size_t at = 0; at < comparison.runs.size(); ++at) {
      if (is_wanted(at)) lines.push_back({at});
    }
  }
  lines.resize(std::min(lines.size(), kMostCurves));
  return lines;
}

Curve named_curve(const std::vector<MetricPoint>& points, const std::string& name, bool by_time) {
  Curve curve;
  for (const MetricPoint& point : points) {
    if (name != "loss" && !point.validation.contains(name)) continue;
    const double value = name == "loss" ? point.loss : point.validation.at(name);
    if (std::isfinite(value)) curve.push_back({by_time ? point.train_seconds : static_cast<double>(point.step), value});
  }
  return averaged(curve, kPointsACurve);
}

}  // namespace

ComparisonReader::ComparisonReader(std::shared_ptr<Workbench> workbench, std::vector<std::string> runs,
                                   std::string sweep)
    : workbench_(std::move(workbench)), runs_(std::move(runs)), sweep_(std::move(sweep)) {}

ComparisonView ComparisonReader::read(const CompareChoices& choices, bool afresh, const Progress& progress) {
  const std::scoped_lock lock(mutex_);
  progress.throw_if_cancelled();
  if (afresh || !comparison_ || (!choices.metric.empty() && choices.metric != comparison_->metric))
    compare(choices.metric);
  ComparisonView view{comparison_, words_, settings_to_show(*comparison_),
                      colours_of(*comparison_, choices.over_seeds)};
  if (!view.settings.empty())
    view.setting = std::ranges::count(view.settings, choices.setting) > 0 ? choices.setting : view.settings.front();
  add_curves(view, choices, progress);
  add_scores(view);
  add_tables(view, choices);
  return view;
}

void ComparisonReader::compare(const std::string& metric) {
  if (runs_.empty()) {
    for (const RunRecord& run : workbench_->runs_of_sweep(sweep_)) runs_.push_back(run.name);
  }
  comparison_ = std::make_shared<Comparison>(workbench_->compare(runs_, metric));
  for (const ComparedRun& run : comparison_->runs) {
    if (described_models_.insert(run.record.model).second) words_.add(workbench_->run_spec(run.record.name));
  }
}

void ComparisonReader::add_curves(ComparisonView& view, const CompareChoices& choices, const Progress& progress) {
  const std::vector<std::vector<size_t>> lines = lines_to_draw(*comparison_, choices);
  std::set<std::string> measured;
  for (const std::vector<size_t>& line : lines) {
    for (const size_t at : line) {
      const RunRecord& run = comparison_->runs[at].record;
      Followed& followed = curves_[run.name];
      RunFolder(run.folder).follow_curve(followed.cursor, followed.points, progress);
      for (const MetricPoint& point : followed.points) {
        for (const auto& entry : point.validation) measured.insert(entry.first);
      }
      view.shown.push_back(at);
    }
  }
  measured.erase("loss");
  view.curve_names = {"loss"};
  view.curve_names.insert(view.curve_names.end(), measured.begin(), measured.end());
  view.curve = measured.contains(choices.curve) ? choices.curve : "loss";
  view.curves.x = {choices.by_time ? Axis::Unit::seconds : Axis::Unit::count, true};
  view.curves.y = {.logarithmic = choices.logarithmic, .plunges = view.curve == "loss"};
  for (const std::vector<size_t>& line : lines) {
    std::vector<Curve> curves;
    curves.reserve(line.size());
    for (const size_t at : line)
      curves.push_back(named_curve(curves_[comparison_->runs[at].record.name].points, view.curve, choices.by_time));
    const RunRecord& first = comparison_->runs[line.front()].record;
    const QString name = to_qt(first.name);
    const auto count = static_cast<int>(line.size());
    view.curves.series.push_back({{count == 1 ? name : ComparePage::tr("%1, over %n seeds", nullptr, count).arg(name)},
                                  view.colours[line.front()],
                                  count == 1 ? Band{curves.front()} : band_of(curves, kPointsACurve)});
  }
}

}  // namespace ty::ui
