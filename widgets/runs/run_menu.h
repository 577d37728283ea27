#pragma once

#include <QMenu>

#include "widgets/session/session.h"

class QPushButton;

namespace ty::ui {

class Banner;
class Job;

/// What can be done with any run, whatever its status: clone it, copy its command, write a report, see its sweep.
class RunMenu : public QMenu {
  Q_OBJECT
 public:
  /// Outcomes go to `banner`.
  RunMenu(const Session& session, Banner* banner, QWidget* parent);
  /// Opens the menu. Its object name is "run_menu", and the caller gives it a place.
  QPushButton* button() const { return button_; }
  /// Null turns it off.
  void set_run(const RunRecord* run);

 signals:
  /// Its dataset is in the catalog.
  void cloned(const ForeignRun& run);
  void report_requested(const QString& run);
  void sweep_requested(const QString& sweep);

 private:
  void clone();
  void copy_command();

  const Session& session_;
  Banner* banner_;
  Job* job_;
  QPushButton* button_;
  QAction* show_sweep_;
  std::string run_;
  std::string sweep_;
};

}  // namespace ty::ui
