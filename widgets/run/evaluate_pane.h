#pragma once

#include "widgets/run/task_pane.h"

namespace ty::ui {

class FieldEditor;
class MetricsView;
class SettingsForm;

/// Scores one of a run's snapshots, on a file or on what the run held out.
class EvaluatePane : public TaskPane {
  Q_OBJECT
 public:
  EvaluatePane(const Session& session, std::string run, const api::RunDetails& details,
               const Repeated<api::Snapshot>& snapshots);

 signals:
  void evaluated();

 private:
  void act() override;
  void send_data_request() override;

  SnapshotPicker* snapshot_;
  FieldEditor* input_;
  SettingsForm* options_;
  MetricsView* metrics_;
};

}  // namespace ty::ui
