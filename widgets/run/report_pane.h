#pragma once

#include "widgets/run/task_pane.h"

namespace ty::ui {

/// Writes a run's story as a page, or its metrics for a spreadsheet or TensorBoard.
class ReportPane : public TaskPane {
  Q_OBJECT
 public:
  ReportPane(const Session& session, std::string run);

 private:
  void act() override;

  QButtonGroup* format_;
};

}  // namespace ty::ui
