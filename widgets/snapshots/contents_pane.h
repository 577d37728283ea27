#pragma once

#include "widgets/common/side_pane.h"
#include "widgets/session/session.h"

class QGridLayout;
class QLabel;

namespace ty::ui {

class Plot;
class Table;

/// A snapshot's metrics and tensors, with the statistics and the histogram of the chosen one.
class ContentsPane : public SidePane {
  Q_OBJECT
 public:
  ContentsPane(const Session& session, const std::string& run, int64_t step);

 private:
  void show_contents(const api::SnapshotContents& contents);
  void show_tensor();

  const Session& session_;
  Repeated<api::SnapshotContents::Tensor> tensors_;
  QLabel* summary_;
  Table* table_;
  Plot* histogram_;
  QGridLayout* figures_;
};

}  // namespace ty::ui
