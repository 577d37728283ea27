#pragma once

#include "widgets/run/task_pane.h"

class QComboBox;
class QLineEdit;

namespace ty::ui {

/// Writes the script that trains a run on several machines.
class LaunchPane : public TaskPane {
  Q_OBJECT
 public:
  LaunchPane(const Session& session, std::string run);

 private:
  void act() override;
  bool for_slurm() const;

  QComboBox* launcher_;
  QLineEdit* hosts_;
  QLineEdit* nodes_;
  QLineEdit* ranks_;
  QComboBox* kind_;
};

}  // namespace ty::ui
