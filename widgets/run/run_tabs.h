#pragma once

#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QPlainTextEdit;

namespace ty::ui {

class MetricsView;
class SnapshotBrowser;
class Table;

/// Below the plots: the log, the snapshots, the results and the settings.
class RunTabs : public TabCard {
  Q_OBJECT
 public:
  RunTabs(const Session& session, const std::string& run, Banner* banner);
  void show_update(const api::RunUpdate& update);
  SnapshotBrowser* snapshots() const { return snapshots_; }

 signals:
  void evaluate_requested();
  void predict_requested();

 private:
  void show_results(const api::Run& run);
  void show_spec(const api::RunSpec& spec, const api::Run& run);

  const api::ModelList& models_;
  bool finished_ = false;
  bool has_own_page_ = false;  ///< The results have a view of their own, and so no tab here.
  QPlainTextEdit* log_;
  SnapshotBrowser* snapshots_;
  MetricsView* metrics_;
  QLabel* verdict_;
  QWidget* results_;
  QWidget* result_tools_;
  Table* settings_;
};

}  // namespace ty::ui
