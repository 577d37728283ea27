#pragma once

#include <set>

#include "widgets/common/page.h"
#include "widgets/common/polling.h"
#include "widgets/runs/run_list.h"

class QLineEdit;
class QPushButton;

namespace ty::ui {

class Job;
class NotesEditor;
class RunMenu;
class Table;

/// Every run of the workspace, live, whichever process owns it.
class RunsPage : public Page {
  Q_OBJECT
 public:
  explicit RunsPage(const Session& session);
  ~RunsPage() override;

  RunMenu* menu() const { return menu_; }
  /// The trash has been emptied, so nothing can be undone.
  void forget_removal();

 signals:
  void new_run_requested();
  void run_opened(const QString& run);
  void run_removed(const QString& run);
  void comparison_requested(const QStringList& runs);

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  QLayout* make_tools();
  void reload();
  void filter();
  void show_rows(std::vector<Row> rows);
  std::vector<const RunRecord*> selected_runs() const;
  void enable_actions();
  void move_in_queue(int by);
  void open_snapshot();

  void remove();
  void remove(const std::set<std::string>& runs, PinnedSnapshots pinned);
  void undo_removal();
  /// Only the last removal can be undone: this deletes the runs that wait in the trash.
  void empty_trash();

  const Session& session_;
  std::shared_ptr<const RunList> runs_ = std::make_shared<RunList>();
  std::vector<fs::path> trashed_;
  PollPace pace_;
  Job* list_job_;
  Job* rows_job_;
  Job* change_job_;
  Table* table_;
  QLineEdit* search_;
  NotesEditor* notes_;
  RunMenu* menu_;
  QWidget* actions_;
  QWidget* list_;
  QWidget* empty_;
  QPushButton* earlier_ = nullptr;
  QPushButton* later_ = nullptr;
  QPushButton* resume_ = nullptr;
  QPushButton* compare_ = nullptr;
  QPushButton* open_ = nullptr;
  QPushButton* remove_ = nullptr;
};

}  // namespace ty::ui
