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
  QStringList selected;  ///< The runs to draw. With none, the best.
  std::map<std::string, int> queue_places;
};

struct TableContents {
  std::vector<Column> columns;
  std::vector<Row> rows;
};

/// By key. A key without a field is its own label.
class SettingWords {
 public:
  void add(const RunSpec& spec);
  QString label(const std::string& key) const;
  QString value(const ComparedRun& run, const std::string& key) const;

 private:
  std::map<std::string, Field> fields_;
};

struct ComparisonView {
  std::shared_ptr<const Comparison> comparison;
  SettingWords words;
  std::vector<std::string> settings;  ///< Those that differ, and of a sweep first those that it varies.
  std::vector<QColor> colours;        ///< Of each run in the comparison, for its line and its dots alike.
  std::string setting;                ///< On the plot of scores.
  std::vector<size_t> shown;          ///< Places in the comparison of the runs that are drawn.
  std::vector<std::string> curve_names;
  std::string curve;
  Overlay curves;
  Overlay scores;
  TableContents runs;
  TableContents groups;
  TableContents differences;
};

/// The runs of a sweep if one is named, else those that are listed. Any thread may call it.
class ComparisonReader {
 public:
  ComparisonReader(std::shared_ptr<Workbench> workbench, std::vector<std::string> runs, std::string sweep);
  /// Unless `afresh`, it makes do with the records as last read. It blocks.
  ComparisonView read(const CompareChoices& choices, bool afresh, const Progress& progress);

 private:
  struct Followed {
    Cursor cursor;
    std::vector<MetricPoint> points;
  };

  void compare(const std::string& metric);
  void add_curves(ComparisonView& view, const CompareChoices& choices, const Progress& progress);

  std::mutex mutex_;
  std::shared_ptr<Workbench> workbench_;
  std::vector<std::string> runs_;
  std::string sweep_;
  std::shared_ptr<const Comparison> comparison_;
  std::set<std::string> described_models_;
  SettingWords words_;
  std::map<std::string, Followed> curves_;
};

/// Each of these fills its part of a view whose comparison, words, settings and colours are set.
void add_tables(ComparisonView& view, const CompareChoices& choices);
void add_scores(ComparisonView& view);

}  // namespace ty::ui
