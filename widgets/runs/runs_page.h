#pragma once

#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QPushButton;

namespace ty::ui {

class Job;
class Table;

/// Every run of the workspace, live, whichever process owns it.
class RunsPage : public Page {
  Q_OBJECT
 public:
  explicit RunsPage(const Session& session);
  ~RunsPage() override;

 signals:
  void new_run_requested();
  void run_opened(const QString& run);
  void run_removed(const QString& run);

 private:
  void reload();
  void show_runs(const std::vector<RunRecord>& runs);
  void enable_actions();
  void move_in_queue(int by);
  void open_snapshot();
  void remove();
  void undo_removal();
  /// Only the last removal can be undone: this deletes the run that waits in the trash.
  void empty_trash();

  const Session& session_;
  std::vector<RunRecord> runs_;
  fs::path trashed_;
  Job* list_job_;
  Job* change_job_;
  Table* table_;
  QWidget* actions_;
  QWidget* list_;
  QWidget* empty_;
  QPushButton* earlier_;
  QPushButton* later_;
  QPushButton* resume_;
  QPushButton* open_;
  QPushButton* remove_;
};

}  // namespace ty::ui
