#pragma once

#include <QWidget>
#include <vector>

class QLabel;

namespace ty::ui {

class Machines;

/// The progress of the runs that this window and the servers train, for the sidebar. A run's line is named
/// "active_run".
class ActiveRuns : public QWidget {
  Q_OBJECT
 public:
  ActiveRuns();
  void follow(const Machines* machines);

 signals:
  void run_opened(const QString& key);

 private:
  class Line;

  void refresh(const Machines& machines);

  std::vector<Line*> lines_;
  QLabel* queued_;
};

}  // namespace ty::ui
