#pragma once

#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/runs/run_list.h"

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace ty::ui {

class NotesEditor;
class RunMenu;
class RunRemover;
class Table;

/// Every run of every machine, live, whichever process owns it. Its signals give keys.
class RunsPage : public Page {
  Q_OBJECT
 public:
  explicit RunsPage(const Session& session);

  RunMenu* menu() const { return menu_; }
  RunRemover* remover() const { return remover_; }

 signals:
  void new_run_requested();
  void run_opened(const QString& run);
  void sweep_opened(const QString& sweep);
  void comparison_requested(const QStringList& runs);

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  QLayout* make_tools();
  void reload();
  void merge();
  void filter();
  void fold(const QString& heading);
  void open(const QString& key);
  void show_rows(std::vector<Row> rows);
  void show_columns();
  std::vector<ListedRun> selected_runs() const;
  const Session& selected_machine() const;
  void enable_actions();
  void move_in_queue(int by);
  void open_snapshot();

  void remove();

  const Session& session_;
  std::shared_ptr<const RunList> runs_ = std::make_shared<RunList>();
  QSet<QString> folded_;
  QString wanted_;  ///< The run to select as soon as it is listed.
  Listings<api::RunList>* lists_;
  Job* merge_job_ = new Job(this);
  Job* rows_job_ = new Job(this);
  Job* open_job_ = new Job(this);
  Table* table_;
  QLineEdit* search_;
  QCheckBox* grouped_;
  NotesEditor* notes_;
  RunMenu* menu_;
  RunRemover* remover_;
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
