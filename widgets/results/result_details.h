#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QBoxLayout;

namespace ty::ui {

class Banner;
class ConfusionMatrix;
class HistogramView;
class SampleView;
class TabCard;
class Table;

/// The parts of one evaluation: the "confusion" matrix, the "class_scores", a histogram of "confidences" or "errors",
/// and each metric with its meaning. Beside them are the samples of whatever is selected, and at first the mistakes.
class ResultDetails : public QWidget {
  Q_OBJECT

 public:
  ResultDetails(const Session& session, std::string run);

  /// The notes name the `settings` by their labels.
  void show_assessment(const api::Assessment& assessment, const api::Schema& settings);
  /// Leaves out the samples on a narrow page.
  void set_compact(bool compact);

 private:
  void show_scores();
  void show_measures(const api::Assessment& assessment, const api::Schema& settings);
  void load_samples(const api::KeptEvaluation& kept);
  QString class_name(int place) const;
  void choose_class();
  void choose_cell(int truth, int guess);
  /// Marks the selection, and shows its samples as soon as they have been read.
  void select(const ScoredSet::Filter& filter, const QString& title);
  void select_mistakes();
  void show_selection();

  const Session& session_;
  std::string run_;
  api::ClassReport report_;
  ScoredSet scored_;
  ScoredSet::Filter filter_;
  QString filter_title_;
  bool has_samples_ = false;
  bool compact_ = false;
  Job* load_job_ = new Job(this);
  Job* select_job_ = new Job(this);
  TabCard* tabs_;
  ConfusionMatrix* matrix_;
  QWidget* matrix_tab_;
  Table* scores_;
  HistogramView* confidences_;
  HistogramView* errors_;
  QBoxLayout* measures_;
  Banner* notices_;
  SampleView* samples_;
  QWidget* back_;
  QWidget* samples_card_;
};

}  // namespace ty::ui
