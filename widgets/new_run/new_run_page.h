#pragma once

#include <optional>

#include "widgets/common/page.h"
#include "widgets/forms/settings_form.h"
#include "widgets/session/session.h"

class QComboBox;
class QLineEdit;
class QScrollArea;

namespace ty::ui {

class DevicePicker;
class Job;
class ModelPicker;
class PlanBar;

/// Chooses a dataset, a model, its settings and a device, shows the plan, and starts the run.
class NewRunPage : public Page {
  Q_OBJECT
 public:
  explicit NewRunPage(const Session& session);
  /// With no name, the dataset that was chosen last. The settings stay as they were left.
  void open(const QString& dataset);
  /// For what the form says now: nothing while that is wrong, or still being planned.
  const std::optional<Plan>& plan() const { return plan_; }

 signals:
  void started(const QString& run);
  void found_no_dataset();

 private:
  QWidget* make_side();
  void show_datasets(const std::vector<DatasetRecord>& datasets, const QString& wanted);
  void load_form();
  /// What was typed so far, less the files that belong to other data.
  SettingsForm::Values values_for(const RunSpec& blank);
  std::optional<RunSpec> spec() const;
  void forget_plan();
  void make_plan();
  void show_plan(const Plan& plan);
  void start();

  const Session& session_;
  std::vector<DatasetRecord> datasets_;
  std::optional<RunSpec> blank_spec_;
  std::optional<Plan> plan_;
  std::string form_fingerprint_;
  Job* load_job_;
  Job* plan_job_;
  Job* start_job_;
  Banner* problem_;
  ModelPicker* models_;
  SettingsForm* form_;
  QComboBox* dataset_;
  DevicePicker* devices_;
  QLineEdit* name_;
  QLineEdit* seed_;
  QLabel* needs_;
  PlanBar* plan_bar_;
  QScrollArea* scroller_;
  QWidget* start_;
};

}  // namespace ty::ui
