#pragma once

#include <QWidget>

#include "widgets/session/session.h"

class QStackedWidget;
class QTabBar;

namespace ty::ui {

class CheckView;
class ExplanationView;
class Explorer;
class PredictPage;
class ResultsPage;

/// The tabs of a run's page. Every model has its training, its results and its predictions. One of a table's columns
/// also has an explanation, one with vectors a map, and one with samples a check of them.
class RunViews : public QWidget {
  Q_OBJECT

 public:
  RunViews(const Session& session, std::string run, QWidget* training);

  void show_update(const api::RunUpdate& update);
  void show_snapshots(const Repeated<api::Snapshot>& snapshots);
  void show_newest_evaluation();
  /// Leaves out the details for which a narrow page has no room.
  void set_compact(bool compact);

 signals:
  void evaluate_requested();
  void improve_requested();
  void retrain_requested(const std::vector<std::string>& assignments);
  void projection_requested(const QString& dataset);

 private:
  enum View { kTraining, kResults, kPredict, kExplanation, kMap, kCheck };

  void offer(View view, bool offered);
  /// Makes the view if this is its first use.
  QWidget* view_at(View view);
  void make_results();
  void show_explanation(const QString& basis, const api::Evaluation& evaluation);

  const Session& session_;
  std::string run_;
  api::RunDetails details_;
  Repeated<api::Snapshot> snapshots_;
  bool compact_ = false;
  QTabBar* tabs_;
  QStackedWidget* stack_;
  /// Making and styling these would be most of the cost of opening the page, so each is null until it is needed.
  ResultsPage* results_ = nullptr;
  PredictPage* predictions_ = nullptr;
  ExplanationView* explanation_ = nullptr;
  Explorer* explorer_ = nullptr;
  CheckView* check_ = nullptr;
};

}  // namespace ty::ui
