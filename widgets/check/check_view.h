#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QLabel;
class QStackedLayout;
class QTabBar;

namespace ty::ui {

class Banner;
class SampleView;

/// Checks a run's data when asked, and lists the likely wrong labels, the leaks and the near-duplicates.
class CheckView : public QWidget {
  Q_OBJECT
 public:
  CheckView(const Session& session, std::string run);

  /// Whether a run has samples to check. Of nodes, only the labels can be.
  static bool suits(const api::ModelInfo& model, const api::RunSpec& spec);
  /// Begins a check, unless one is under way or done.
  void check_once();

 private:
  enum Stage { kUnchecked, kChecking, kChecked };

  void check();
  void show_findings(DataFindings findings);
  void show_kind();
  void save();

  const Session& session_;
  std::string run_;
  std::optional<DataFindings> findings_;
  Job* job_ = new Job(this);
  Job* latest_job_ = new Job(this);
  Job* save_job_ = new Job(this);
  Banner* outcome_;
  QStackedLayout* pages_;
  QTabBar* kinds_;
  QLabel* advice_;
  SampleView* samples_;
};

}  // namespace ty::ui
