#pragma once

#include "widgets/common/job.h"
#include "widgets/common/side_pane.h"
#include "widgets/session/session.h"

class QComboBox;

namespace ty::ui {

class Banner;
class Table;

/// How a snapshot differs from another, of this run or of any other with the same model.
class ComparePane : public SidePane {
  Q_OBJECT
 public:
  ComparePane(const Session& session, std::string run, int64_t step);

 private:
  void list_runs();
  void list_steps();
  void compare();
  void show_comparison(const api::SnapshotComparison& comparison);

  const Session& session_;
  std::string run_;
  int64_t step_;
  Job* job_ = new Job(this);
  Banner* problem_;
  QComboBox* other_run_;
  QComboBox* other_step_;
  Table* figures_;
  Table* tensors_;
};

}  // namespace ty::ui
