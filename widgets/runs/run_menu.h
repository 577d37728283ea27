#pragma once

#include <QMenu>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QPushButton;

namespace ty::ui {

class Banner;

/// What can be done with any run, whatever its status: clone it, copy its command, write a report, see its sweep.
class RunMenu : public QMenu {
  Q_OBJECT
 public:
  /// Outcomes go to `banner`.
  RunMenu(const Session& session, Banner* banner, QWidget* parent);
  /// Opens the menu. Its object name is "run_menu", and the caller gives it a place.
  QPushButton* button() const { return button_; }
  /// Null disables the menu and its button.
  void set_run(const api::Run* run);

 signals:
  /// The spec's dataset is in the catalog.
  void cloned(const api::RunSpec& spec, const QString& notices);
  void report_requested(const QString& run);
  void sweep_requested(const QString& sweep);

 private:
  void clone();
  void copy_command();

  const Session& session_;
  Banner* banner_;
  Job* job_ = new Job(this);
  QPushButton* button_;
  QAction* show_sweep_;
  std::string run_;
  std::string sweep_;
};

}  // namespace ty::ui
