#pragma once

#include <QWidget>

#include "widgets/session/session.h"

class QStackedWidget;
class QTabBar;

namespace ty::ui {

class ClassResults;
class CompletionView;
class ExplanationView;
class Explorer;
class ListView;
class TrialView;

/// The tabs of a run's page. Beside the training, a model of classes has a view of its results, one of a table's
/// columns an explanation, one with layers or relations a view to try it in, and one with vectors a map and
/// lists.
class RunViews : public QWidget {
  Q_OBJECT
 public:
  RunViews(const Session& session, std::string run, QWidget* training);

  void show_update(const api::RunUpdate& update);
  void show_snapshots(const Repeated<api::Snapshot>& snapshots);
  /// `file` is empty for the data that the run held out.
  void show_evaluation(const QString& file, const api::Evaluation& result);
  /// Leaves out the details for which a narrow page has no room.
  void set_compact(bool compact);

 signals:
  void evaluate_requested();
  void predict_requested();
  void projection_requested(const QString& dataset);

 private:
  enum View { kTraining, kResults, kTrial, kExplanation, kMap, kLists, kCompletion };

  void offer(View view, bool offered);
  /// Makes the view if this is its first use.
  QWidget* view_at(View view);

  const Session& session_;
  std::string run_;
  std::string model_;
  std::filesystem::path source_;
  Repeated<api::Snapshot> snapshots_;
  bool compact_ = false;
  QTabBar* tabs_;
  QStackedWidget* stack_;
  /// Making and styling these would be most of the cost of opening the page, so each is null until it is needed.
  ClassResults* results_ = nullptr;
  TrialView* trial_ = nullptr;
  ExplanationView* explanation_ = nullptr;
  Explorer* explorer_ = nullptr;
  ListView* lists_ = nullptr;
  CompletionView* completion_ = nullptr;
};

}  // namespace ty::ui
