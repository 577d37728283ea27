#pragma once

#include "widgets/run/task_pane.h"

namespace ty::ui {

class FieldEditor;
class MetricsView;
class SettingsForm;

/// Scores a run's newest good snapshot, on a file or on what the run held out.
class EvaluatePane : public TaskPane {
  Q_OBJECT
 public:
  EvaluatePane(const Session& session, std::string run, const api::RunDetails& details);

 signals:
  /// `file` is empty for what the run held out.
  void evaluated(const QString& file, const api::Evaluation& result);

 private:
  void act() override;
  void send_data_request() override;

  FieldEditor* input_;
  SettingsForm* options_;
  MetricsView* metrics_;
};

}  // namespace ty::ui
