#pragma once

#include <QWidget>
#include <vector>

class QLabel;

namespace ty::ui {

class RunScheduler;

/// The progress of the runs that this window trains, for the sidebar. A run's line is named "active_run".
class ActiveRuns : public QWidget {
  Q_OBJECT
 public:
  ActiveRuns();
  void follow(const RunScheduler* scheduler);

 signals:
  void run_opened(const QString& run);

 private:
  class Line;

  void refresh(const RunScheduler& scheduler);

  std::vector<Line*> lines_;
  QLabel* queued_;
};

}  // namespace ty::ui
