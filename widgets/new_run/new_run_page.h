#pragma once

#include <optional>

#include "widgets/common/page.h"
#include "widgets/forms/settings_form.h"
#include "widgets/session/session.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QScrollArea;
class QStackedLayout;
class QTimer;

namespace ty::ui {

class DatasetTicks;
class DevicePicker;
class Job;
class ModelPicker;
class NetEditor;
class PlanBar;
class SweepCard;

/// Chooses a dataset, a model, its settings and a device, shows the plan, and starts the run.
class NewRunPage : public Page {
  Q_OBJECT
 public:
  explicit NewRunPage(const Session& session);
  /// With no name, the dataset that was chosen last. The settings stay as they were left.
  void open(const QString& dataset);
  /// With the form filled in. The run's dataset is in the catalog, under its name.
  void open_filled(const ForeignRun& run);
  /// For what the form says now: nothing while that is wrong, or still being planned.
  const std::optional<Plan>& plan() const { return plan_; }

 signals:
  void started(const QString& run);
  /// `refusals` names the datasets that got no run.
  void queued(const QString& refusals);
  /// `refusals` names the points that got no run.
  void sweep_started(const QString& sweep, const QString& refusals);
  void created_for_other_machines(const QString& run);
  void found_no_dataset();

 private:
  struct Outlook {
    std::optional<Plan> plan;
    std::vector<LayerOutline> layers;
    std::optional<Error> problem;
    int sweep_runs = 0;
    QString sweep_problem;
  };

  QWidget* make_side();
  void offer_cap(int64_t bytes);
  void show_datasets(std::vector<DatasetRecord> datasets, const QString& wanted);
  void load_form();
  /// What was typed so far, less what belongs to other data or to another model.
  SettingsForm::Values values_for(const RunSpec& blank);
  std::optional<RunSpec> spec() const;
  void forget_plan();
  void show_preset();
  void plan_again();
  void make_plan();
  void show_plan(const Plan& plan);
  void show_outlook(const Outlook& outlook);
  void offer_more_datasets(const DatasetRecord& first);
  void show_offers(const std::vector<Offer>& offers);
  void start(Start when);
  void start_sweep(const RunSpec& spec, const QString& name);
  void show_run_count();

  void connect_net_editor();
  QWidget* make_net_summary();
  /// The model's first setting of many lines. Empty if it has none.
  std::string net_key() const;
  /// The net's text and the chosen columns. A preset leaves them alone.
  SettingsForm::Values kept_values() const;
  void edit_code(const std::string& key);
  void show_code(const Settings& resolved);
  void close_code();

  const Session& session_;
  std::vector<DatasetRecord> datasets_;
  std::optional<RunSpec> blank_spec_;
  std::optional<Plan> plan_;
  std::string form_fingerprint_;
  std::string form_model_;
  std::string form_kind_;
  std::optional<RunSpec> to_fill_;
  /// What the file that filled the form wants exported, and from which model.
  std::pair<std::string, std::vector<fs::path>> exports_;
  SettingsForm::Values filled_values_;  ///< Empty unless the form came from a file.
  std::string code_key_;                ///< Empty unless the net editor is open.
  bool code_awaited_ = false;           ///< The editor takes its text from the next plan.
  Job* load_job_;
  Job* plan_job_;
  Job* start_job_;
  Job* sweep_job_;
  Banner* problem_;
  ModelPicker* models_;
  SettingsForm* form_;
  QComboBox* dataset_;
  DatasetTicks* more_datasets_;
  QStringList offered_datasets_;
  DevicePicker* devices_;
  QCheckBox* capped_;
  int64_t cap_bytes_ = 0;  ///< On each GPU's memory, from the run or the file that filled the form.
  QLineEdit* name_;
  QLineEdit* seed_;
  QLabel* needs_;
  PlanBar* plan_bar_;
  QScrollArea* scroller_;
  QPushButton* start_;
  QPushButton* queue_;
  QPushButton* elsewhere_ = nullptr;
  QWidget* offers_;
  QStringList offered_;
  QStackedLayout* pages_;
  NetEditor* net_editor_;
  QTimer* typing_;
  QCheckBox* sweeps_;
  SweepCard* sweep_;
  int sweep_runs_ = 0;
  QWidget* net_box_ = nullptr;
  QLabel* net_summary_ = nullptr;
};

}  // namespace ty::ui
