#pragma once

#include <optional>

#include "widgets/common/page.h"
#include "widgets/run/run_watcher.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace ty::ui {

class ClassResults;
class CompletionView;
class ExplanationView;
class Explorer;
class RunFigures;
class RunMenu;
class RunPlots;
class RunTabs;
class SidePane;
class TrialView;

/// One run: its figures, curves, log and snapshots, and the buttons that command it through its folder. A model
/// of classes adds a view of its results, one of a table's columns an explanation, one with layers or relations a view
/// to try it in, and one with vectors a map.
class RunPage : public Page {
  Q_OBJECT
 public:
  RunPage(const Session& session, const QString& run);

  /// As last read.
  const RunRecord& record() const { return record_; }
  /// Whether closing the page would abandon an export or the like.
  bool working() const;
  void offer_launch();
  void offer_report();
  RunMenu* menu() const { return menu_; }

 signals:
  void restored(const QString& new_run, const QString& notice);
  void new_run_requested(const QString& dataset);

 private:
  enum View { kTraining, kResults, kTrial, kExplanation, kMap, kCompletion };

  void add_actions();
  QWidget* make_halves();
  void add_views(QWidget* training);
  void offer_view(View view, bool offered);
  /// Makes the view if this is its first use.
  QWidget* view_at(View view);
  void offer_views(bool facts_changed);
  void follow_snapshots(const std::vector<SnapshotInfo>& snapshots);
  void show_evaluation(const QString& file, const Evaluation& result);
  void connect_snapshots();
  void redirect_snapshots();
  void evaluate();
  void predict();
  void show_update(const RunUpdate& update);
  void show_state();
  void show_problem();
  void stop();
  void send(RunCommand command);
  void resume();
  /// Takes the place of the pane that is open. Null closes it.
  void show_pane(SidePane* pane);

  const Session& session_;
  std::string run_;
  RunRecord record_;
  std::optional<RunFacts> facts_;
  RunWatcher* watcher_;
  Job* command_job_;
  QLabel* state_;
  Banner* problem_;
  RunFigures* figures_;
  RunPlots* plots_;
  RunTabs* tabs_;
  QFrame* side_;
  RunMenu* menu_;
  QTabBar* views_ = nullptr;
  QStackedWidget* stack_ = nullptr;
  /// Making and styling these would be most of the cost of opening the page, so each is null until it is needed.
  ClassResults* results_ = nullptr;
  TrialView* trial_ = nullptr;
  ExplanationView* explanation_ = nullptr;
  Explorer* explorer_ = nullptr;
  CompletionView* completion_ = nullptr;
  int64_t newest_snapshot_ms_ = 0;
  QPushButton* stop_ = nullptr;
  QPushButton* launch_ = nullptr;
  QPushButton* further_ = nullptr;
  QPushButton* export_ = nullptr;
  QPushButton* pause_ = nullptr;
  QPushButton* resume_ = nullptr;
};

}  // namespace ty::ui
