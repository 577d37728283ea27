#pragma once

#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/common/polling.h"
#include "widgets/compare/comparison_view.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace ty::ui {

class LinkBanner;
class Table;

/// Some runs, or a sweep, side by side and live: their curves, a setting against their score, and where
/// they differ. It knows both by their keys.
class ComparePage : public Page {
  Q_OBJECT
 public:
  explicit ComparePage(const Session& session);
  void open_runs(const QStringList& runs);
  void open_sweep(const QString& sweep);

 signals:
  void run_opened(const QString& run);

 private:
  QWidget* make_curves_card();
  QWidget* make_scores_card();
  QComboBox* make_choice(const char* name, const QString& title, std::string& choice);
  void open(const QStringList& runs, const QString& sweep);
  /// Shows the link to the first of its machines that is out of reach.
  void show_link();
  void read(bool afresh);
  void show_view(ComparisonView view);
  void show_summary();
  void stop_sweep();
  void resume_sweep();

  const Session& session_;
  std::set<const Session*> machines_;
  QString sweep_;
  std::shared_ptr<ComparisonReader> reader_;
  std::shared_ptr<const api::Comparison> comparison_;
  CompareChoices choices_;
  std::map<const Table*, std::vector<Column>> columns_;
  PollPace pace_;
  Job* read_job_ = new Job(this);
  Job* command_job_ = new Job(this);
  LinkBanner* link_;
  OverlayPlot* curves_;
  OverlayPlot* scores_;
  TabCard* tabs_;
  Table* runs_;
  Table* groups_;
  Table* differences_;
  QLabel* drawn_;
  QComboBox* curve_ = nullptr;
  QComboBox* metric_ = nullptr;
  QComboBox* setting_ = nullptr;
  QCheckBox* over_seeds_ = nullptr;
  QPushButton* stop_;
  QPushButton* resume_;
  QPushButton* open_best_;
};

}  // namespace ty::ui
