#pragma once

#include <optional>

#include "widgets/common/page.h"
#include "widgets/run/run_watcher.h"

class QPushButton;

namespace ty::ui {

class RunFigures;
class RunPlots;
class RunTabs;
class TaskPane;

/// One run: its figures, curves, log and snapshots, and the buttons that command it through its folder.
class RunPage : public Page {
  Q_OBJECT
 public:
  RunPage(const Session& session, const QString& run);

  /// As last read.
  const RunRecord& record() const { return record_; }
  /// Whether closing the page would abandon an export or the like.
  bool working() const;

 signals:
  void restored(const QString& new_run, const QString& notice);

 private:
  void add_actions();
  void show_update(const RunUpdate& update);
  void show_state();
  void show_problem();
  void send(RunCommand command);
  void resume();
  /// Takes the place of the pane that is open. Null closes it.
  void show_pane(TaskPane* pane);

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
  QPushButton* stop_ = nullptr;
  QPushButton* further_ = nullptr;
  QPushButton* export_ = nullptr;
  QPushButton* pause_ = nullptr;
  QPushButton* resume_ = nullptr;
};

}  // namespace ty::ui
