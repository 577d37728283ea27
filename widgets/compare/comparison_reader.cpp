// Reading the compared runs, and their curves.

#include <cmath>

#include "engine/service/compare_entries.h"
#include "widgets/compare/compare_page.h"
#include "widgets/compare/comparison_view.h"
#include "widgets/session/machines.h"

namespace ty::ui {
namespace {

constexpr int kPointsPerCurve = 120;

std::vector<std::string> settings_to_show(const api::Comparison& comparison, const SettingWords& words) {
  std::vector<std::string> keys = vector_of(comparison.differing());
  const Repeated<std::string>& varied = comparison.sweep().keys();
  std::ranges::stable_sort(keys, {}, [&](const std::string& key) {
    return std::pair(std::ranges::find(varied, key) - varied.begin(), key == "seed");
  });
  std::vector<std::string> meanings;
  for (const std::string& key : keys) std::ranges::move(words.meanings_of(key), std::back_inserter(meanings));
  return meanings;
}

/// The training loss says little about which run is better, so it is drawn only if nothing else was measured.
std::string usual_curve(const std::set<std::string>& measured, const api::Comparison& comparison) {
  const std::string main = comparison.runs().empty() ? "" : comparison.runs(0).run().main_metric();
  for (const std::string& name : {comparison.metric(), "validation_" + comparison.metric(), "validation_" + main, main,
                                  std::string("validation_loss")}) {
    if (measured.contains(name)) return name;
  }
  return measured.empty() ? "loss" : *measured.begin();
}

/// Runs that are one line share a colour: that of their oldest, or the next that no older line has. Otherwise the lines
/// of a sweep with three seeds would take turns in two colours.
std::vector<QColor> colours_of(const api::Comparison& comparison, bool over_seeds) {
  std::vector<QColor> colours;
  colours.reserve(comparison.runs().size());
  for (const ComparedRun& run : comparison.runs()) colours.push_back(run_colour(run.run().number()));
  if (!over_seeds || comparison.groups().size() == comparison.runs().size()) return colours;
  const auto number_of = [&](int at) { return comparison.runs(at).run().number(); };
  std::multimap<int64_t, const api::Comparison::Group*> by_age;
  for (const api::Comparison::Group& group : comparison.groups())
    by_age.emplace(number_of(std::ranges::min(group.runs(), {}, number_of)), &group);
  std::set<QRgb> taken;
  for (const auto& [oldest, group] : by_age) {
    if (std::ssize(taken) == kRunColours) taken.clear();
    int64_t number = oldest;
    while (!taken.insert(run_colour(number).rgb()).second) ++number;
    for (const int at : group->runs()) colours[at] = run_colour(number);
  }
  return colours;
}

/// The runs behind each line, the best first.
std::vector<std::vector<int>> lines_to_draw(const api::Comparison& comparison, const CompareChoices& choices) {
  const QSet<QString> selected(choices.selected.begin(), choices.selected.end());
  const auto is_wanted = [&](int at) {
    return selected.isEmpty() || selected.contains(to_qt(comparison.runs(at).run().name()));
  };
  std::vector<std::vector<int>> lines;
  if (choices.over_seeds) {
    for (const api::Comparison::Group& group : comparison.groups()) {
      if (std::ranges::any_of(group.runs(), is_wanted)) lines.push_back(vector_of(group.runs()));
    }
  } else {
    for (int at = 0; at < comparison.runs().size(); ++at) {
      if (is_wanted(at)) lines.push_back({at});
    }
  }
  lines.resize(std::min(lines.size(), kMostCurves));
  return lines;
}

Curve named_curve(const api::Curves& curves, const std::string& name, bool by_time) {
  const auto found = std::ranges::find(curves.validation(), name, &api::Curves::Series::name);
  if (name != "loss" && found == curves.validation().end()) return {};
  const api::Curves::Series& series = name == "loss" ? curves.loss() : *found;
  Curve curve = curve_of(by_time ? series.seconds() : series.steps(), series.values());
  std::erase_if(curve, [](const Point& point) { return !std::isfinite(point.y); });
  return averaged(curve, kPointsPerCurve);
}

}  // namespace

api::RunRef ref_of(const api::Run& run) {
  api::RunRef own = run_ref(run);
  own.set_name(name_in(to_qt(run.name())).toStdString());
  return own;
}

ComparisonReader::ComparisonReader(const Machines& machines, const QStringList& runs, const QString& sweep)
    : models_(machines.local().models) {
  for (const QString& run : runs) sources_[machine_in(run)].request.add_runs(name_in(run).toStdString());
  if (runs.isEmpty()) sources_[machine_in(sweep)].request.set_sweep(name_in(sweep).toStdString());
  for (auto& [machine, source] : sources_) source.services = machines.of(key_on(machine, {})).services;
}

api::Comparison ComparisonReader::compare(const std::string& metric, const Progress& progress) {
  const bool is_of_one_machine = sources_.size() == 1;
  std::vector<ComparedRun> entries;
  for (auto& [machine, source] : sources_) {
    // The metric may be one that only another machine's runs have.
    if (is_of_one_machine) source.request.set_metric(metric);
    api::Comparison own = source.services->runs.compare(source.request, progress);
    for (ComparedRun& entry : *own.mutable_runs())
      entry.mutable_run()->set_name(key_on(machine, to_qt(entry.run().name())).toStdString());
    if (is_of_one_machine) return own;
    entries.insert(entries.end(), own.runs().begin(), own.runs().end());
  }
  return compare_entries(entries, metric);
}

ComparisonView ComparisonReader::read(const CompareChoices& choices, bool afresh, const Progress& progress) {
  const std::scoped_lock lock(mutex_);
  progress.throw_if_cancelled();
  if (afresh || !comparison_ || (!choices.metric.empty() && choices.metric != comparison_->metric())) {
    comparison_ = std::make_shared<api::Comparison>(compare(choices.metric, progress));
  }
  const SettingWords words(*models_, *comparison_);
  ComparisonView view{comparison_, words, settings_to_show(*comparison_, words),
                      colours_of(*comparison_, choices.over_seeds)};
  if (!view.settings.empty())
    view.setting = std::ranges::count(view.settings, choices.setting) > 0 ? choices.setting : view.settings.front();
  add_curves(view, choices, progress);
  add_scores(view);
  add_tables(view, *models_, choices);
  return view;
}

const api::Curves& ComparisonReader::curves_of(const api::Run& run, const Progress& progress) {
  Followed& followed = curves_[run.name()];
  if (!followed.stream) {
    const QString key = to_qt(run.name());
    followed.stream = watch_run(sources_.at(machine_in(key)).services, ref_of(run), api::WatchRequest::CURVES);
  }
  api::RunUpdate update = followed.stream(progress);
  if (update.has_curves()) followed.curves = std::move(*update.mutable_curves());
  return followed.curves;
}

void ComparisonReader::add_curves(ComparisonView& view, const CompareChoices& choices, const Progress& progress) {
  const std::vector<std::vector<int>> lines = lines_to_draw(*comparison_, choices);
  std::set<std::string> measured;
  for (const std::vector<int>& line : lines) {
    for (const int at : line) {
      for (const auto& series : curves_of(comparison_->runs(at).run(), progress).validation())
        measured.insert(series.name());
      view.shown.push_back(at);
    }
  }
  measured.erase("loss");
  view.curve_names = {"loss"};
  view.curve_names.insert(view.curve_names.end(), measured.begin(), measured.end());
  view.curve =
      choices.curve == "loss" || measured.contains(choices.curve) ? choices.curve : usual_curve(measured, *comparison_);
  view.curves.x = {choices.by_time ? Axis::Unit::seconds : Axis::Unit::count, true};
  view.curves.y = {.logarithmic = choices.logarithmic, .plunges = view.curve == "loss"};
  for (const std::vector<int>& line : lines) {
    std::vector<Curve> curves;
    curves.reserve(line.size());
    for (const int at : line)
      curves.push_back(named_curve(curves_[comparison_->runs(at).run().name()].curves, view.curve, choices.by_time));
    const api::Run& first = comparison_->runs(line.front()).run();
    const QString name = title_of(first);
    const auto count = static_cast<int>(line.size());
    view.curves.series.push_back({{count == 1 ? name : ComparePage::tr("%1, over %n seeds", nullptr, count).arg(name)},
                                  view.colours[line.front()],
                                  count == 1 ? Band{curves.front()} : band_of(curves, kPointsPerCurve)});
  }
}

}  // namespace ty::ui
