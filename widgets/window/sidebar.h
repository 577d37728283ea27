#pragma once

#include <QFrame>

class QButtonGroup;
class QPushButton;

namespace ty::ui {

class ActiveRuns;
class Machines;

enum class Section { datasets, runs, devices, preferences };

/// The window's sections, over the runs in progress and live meters for the devices. The buttons are named
/// "go_datasets" and so on.
class Sidebar : public QFrame {
  Q_OBJECT
 public:
  explicit Sidebar(const Machines* machines);
  void mark(Section section);
  Section marked() const;
  void allow_back(bool allowed);
  ActiveRuns* active_runs() const { return active_runs_; }

 signals:
  void chosen(Section section);
  void theme_switched();
  void back_requested();
  void help_requested();

 private:
  QButtonGroup* sections_;
  ActiveRuns* active_runs_;
  QPushButton* back_;
};

}  // namespace ty::ui
