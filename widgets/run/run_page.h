#pragma once

#include <optional>

#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QPushButton;

namespace ty::ui {

class RunFigures;
class RunMenu;
class RunPlots;
class RunTabs;
class RunViews;
class SidePane;

/// One run, whichever process owns it: its figures, curves, log and snapshots, and the buttons that command it.
class RunPage : public Page {
  Q_OBJECT
 public:
  RunPage(const Session& session, const QString& run);

  const Session& session() const { return session_; }
  /// The run as it was last read.
  const api::Run& record() const { return record_; }
  /// Whether closing the page would abandon an export or the like.
  bool working() const;
  void offer_launch();
  void offer_report();
  RunMenu* menu() const { return menu_; }

 signals:
  void restored(const QString& new_run, const QString& notice);
  void new_run_requested(const QString& dataset);
  void improve_requested(const QString& run);

 private:
  void add_actions();
  QWidget* make_halves();
  void connect_snapshots();
  void redirect_snapshots();
  void evaluate();
  void offer_export(std::optional<int64_t> step);
  void read();
  void show_update(const api::RunUpdate& update);
  void show_state();
  void show_problem();
  void stop();
  void send(api::CommandRequest::Command command);
  void resume();
  void offer_resume();
  /// Takes the place of the pane that is open. Null closes it.
  void show_pane(SidePane* pane);

  const Session& session_;
  std::string run_;
  api::Run record_;
  std::optional<api::RunDetails> details_;
  RunStream stream_;
  Job* read_job_ = new Job(this);
  Job* command_job_ = new Job(this);
  QLabel* state_;
  Banner* problem_;
  RunFigures* figures_;
  RunPlots* plots_;
  RunTabs* tabs_;
  QFrame* side_;
  RunMenu* menu_;
  RunViews* views_;
  QPushButton* stop_ = nullptr;
  QPushButton* launch_ = nullptr;
  QPushButton* further_ = nullptr;
  QPushButton* export_ = nullptr;
  QPushButton* pause_ = nullptr;
  QPushButton* resume_ = nullptr;
};

}  // namespace ty::ui
