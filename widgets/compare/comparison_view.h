#pragma once

// What the compare page shows. A worker makes all of it.

#include <map>
#include <mutex>
#include <set>

#include "widgets/plot/overlay_plot.h"
#include "widgets/session/session.h"
#include "widgets/table/rows_model.h"

namespace ty::ui {

/// More lines than this cannot be told apart.
inline constexpr size_t kMostCurves = 12;

/// The page's controls. An empty name leaves the choice to the reader.
struct CompareChoices {
  std::string metric;
  std::string curve;
  std::string setting;
  bool by_time = false;
  bool over_seeds = true;
  bool logarithmic = false;
  QStringList selected;                     ///< The runs to draw. If there are none, the best are drawn.
  std::map<std::string, int> queue_places;  ///< By key.
};

struct TableContents {
  std::vector<Column> columns;
  std::vector<Row> rows;
};

using ComparedRun = api::Comparison::Entry;

inline QString title_of(const api::Run& run) { return key_text(to_qt(run.name())); }
/// Returns the run as its own machine knows it.
api::RunRef ref_of(const api::Run& run);

/// Puts the keys and values of a comparison's settings into words. A key that no schema has is its own label.
/// Where models mean different things by one key, each meaning is a setting of its own, "KEY@LABEL".
class SettingWords {
 public:
  SettingWords() = default;
  /// `models` must outlive it.
  SettingWords(const api::ModelList& models, const api::Comparison& comparison);
  std::vector<std::string> meanings_of(const std::string& key) const;
  QString label(const std::string& key) const;
  /// The value as it is stored. It is empty if the run's model lacks the setting.
  std::string stored(const ComparedRun& run, const std::string& key) const;
  QString value(const ComparedRun& run, const std::string& key) const;

 private:
  const api::Setting* field_of(const ComparedRun& run, const std::string& key) const;

  const api::ModelList* models_ = nullptr;
  /// By key, and then by meaning.
  std::map<std::string, std::map<std::string, const api::Setting*>> fields_;
};

struct ComparisonView {
  std::shared_ptr<const api::Comparison> comparison;
  SettingWords words;
  std::vector<std::string> settings;  ///< The keys that differ. Those that a sweep varies come first.
  std::vector<QColor> colours;        ///< Of each run in the comparison, for its line and its dots alike.
  std::string setting;                ///< The key on the horizontal axis of the plot of scores.
  std::vector<int> shown;             ///< Places in the comparison of the runs that are drawn.
  std::vector<std::string> curve_names;
  std::string curve;
  Overlay curves;
  Overlay scores;
  TableContents runs;
  TableContents groups;
  TableContents differences;
};

/// Reads some runs or a sweep, with their curves, from whichever machines have them. In its comparisons, keys stand for
/// the names of the runs. Any thread may call it.
class ComparisonReader {
 public:
  ComparisonReader(const Machines& machines, const QStringList& runs, const QString& sweep);
  /// Unless `afresh`, it uses the comparison that it read last. It blocks.
  ComparisonView read(const CompareChoices& choices, bool afresh, const Progress& progress);

 private:
  struct Followed {
    RunStream stream;
    api::Curves curves;
  };

  struct Source {
    std::shared_ptr<Services> services;
    api::CompareRequest request;
  };

  api::Comparison compare(const std::string& metric, const Progress& progress);
  /// Brings the curves of the run up to date.
  const api::Curves& curves_of(const api::Run& run, const Progress& progress);
  void add_curves(ComparisonView& view, const CompareChoices& choices, const Progress& progress);

  std::mutex mutex_;
  /// By machine.
  std::map<QString, Source> sources_;
  std::shared_ptr<const api::ModelList> models_;
  std::shared_ptr<const api::Comparison> comparison_;
  std::map<std::string, Followed> curves_;
};

/// Each of these fills its part of a view whose comparison, words, settings and colours are set.
void add_tables(ComparisonView& view, const api::ModelList& models, const CompareChoices& choices);
void add_scores(ComparisonView& view);

}  // namespace ty::ui
