#pragma once

#include <QMenu>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QPushButton;

namespace ty::ui {

class Banner;

/// What can be done with any run: improve on it, clone it, rename it, copy its command, write a report, see its sweep.
class RunMenu : public QMenu {
  Q_OBJECT
 public:
  /// Outcomes go to `banner`.
  RunMenu(const Session& session, Banner* banner, QWidget* parent);
  /// Opens the menu. Its object name is "run_menu", and the caller gives it a place.
  QPushButton* button() const { return button_; }
  /// Null disables the menu and its button.
  void set_run(const Session& session, const api::Run* run);
  /// Starts the sweep that the model's family advises around the run's settings.
  void improve();
  void ask_for_name();
  /// Each assignment is "key=value", for a setting that the clone has otherwise.
  void clone_with(const std::vector<std::string>& assignments);

 signals:
  // Runs, sweeps and datasets are given by their keys.
  void sweep_started(const QString& sweep, const QString& notices);
  void renamed(const QString& from, const QString& to);
  /// The spec's dataset is in the catalog.
  void cloned(const QString& dataset, const api::RunSpec& spec, const QString& notices);
  void report_requested(const QString& run);
  void sweep_requested(const QString& sweep);

 private:
  void rename(const Session& session, const QString& from, const QString& to);
  void copy_command();

  const Session* session_;
  Banner* banner_;
  Job* job_ = new Job(this);
  /// What it does changes the workspace, so a later request does not cancel it.
  Job* change_job_ = new Job(this);
  QPushButton* button_;
  QAction* improve_;
  QAction* rename_;
  QAction* show_sweep_;
  std::string run_;
  std::string sweep_;
};

}  // namespace ty::ui
