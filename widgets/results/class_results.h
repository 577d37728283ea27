#pragma once

#include <QWidget>

#include "engine/service/runs.pb.h"

class QLabel;

namespace ty::ui {

class ConfusionMatrix;
class Gallery;
class MetricsView;
class Table;

/// What an evaluation says of a model of classes: its scores, the "confusion" matrix, "class_scores", and the worst
/// mistakes, as "mistake_pictures" or "mistake_rows".
class ClassResults : public QWidget {
  Q_OBJECT
 public:
  /// `models` must outlive it.
  explicit ClassResults(const api::ModelList& models);
  /// `basis` says what was evaluated.
  void show_results(const QString& basis, const api::Evaluation& result);
  /// Leaves the matrix alone on a narrow page.
  void set_compact(bool compact);

 signals:
  void evaluate_requested();
  void predict_requested();

 private:
  void show_scores(const api::ClassReport& report);
  void show_mistakes(const api::ClassReport& report);
  void follow_selection();

  QLabel* basis_;
  QLabel* verdict_;
  MetricsView* metrics_;
  ConfusionMatrix* matrix_;
  QLabel* hint_;
  QWidget* all_classes_;
  Table* scores_;
  Gallery* pictures_;
  Table* rows_;
  QWidget* details_;
};

}  // namespace ty::ui
