#pragma once

#include <optional>

#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/new_run/run_form.h"
#include "widgets/session/listings.h"

class QPushButton;
class QScrollArea;
class QStackedLayout;
class QTimer;

namespace ty::ui {

class BasePicker;
class DataCard;
class DataSender;
class LinkBanner;
class ModelPicker;
class NetEditor;
class OptionsCard;
class PlanBar;
class ProblemBanner;
class SettingsForm;
class SweepCard;

/// Chooses a dataset, a model, its settings and a device, shows the plan, and starts the run on that device's machine.
/// It knows datasets, runs and sweeps by their keys.
class NewRunPage : public Page {
  Q_OBJECT
 public:
  explicit NewRunPage(const Session& session);
  /// With no name, it takes the dataset that was chosen last. For the same data and goal, the settings stay as they
  /// were left.
  void open(const QString& dataset, const QString& goal = {});
  /// Opens the form with the values of a spec, whose dataset is in the catalog.
  void open_filled(const QString& dataset, const api::RunSpec& spec, const QString& notices);
  /// The plan for what the form says now. There is none while that is wrong, or still being planned.
  const std::optional<api::Plan>& plan() const { return plan_; }

 signals:
  void started(const QString& run);
  /// `refusals` names the datasets that got no run.
  void queued(const QString& refusals);
  /// `refusals` names the points that got no run.
  void sweep_started(const QString& sweep, const QString& refusals);
  void created_for_other_machines(const QString& run);
  void found_no_dataset();
  void dataset_requested(const QString& dataset);

 private:
  struct Preview;

  void connect_form();
  void connect_net_editor();
  void take_lists();
  /// Has the chosen dataset brought to the ticked machine.
  void place_dataset();
  /// Asks for the goals of the chosen dataset, and then makes its form.
  void take_dataset();
  /// Warns if an earlier release read the chosen dataset differently. Finding out may take as long as an import.
  void check_dataset();
  /// Copies what the widgets say to the form model.
  void read_widgets();
  /// Makes the fields for the form model's dataset and model.
  void show_form();
  void forget_plan();
  void plan_again();
  void make_plan();
  void show_preview(const Preview& preview);
  void offer_download(const api::Pretrained& base);
  void download_base();
  void show_plan(const api::Plan& plan);
  void show_offers(const Repeated<api::Plan::Offer>& offers);
  void show_run_count();
  void start(api::CreateRequest::Start when);
  /// Takes a batch, or a sweep with the notices of its points that got no run.
  void enqueue(const Session& session, const api::RunQueue& runs, const std::vector<Text>& notices);
  void edit_net(const api::Setting* setting);
  void show_net_text();
  void close_net();

  const Machines* machines_;
  Listings<api::DatasetList>* lists_;
  /// It is there until its machine has listed the datasets.
  std::optional<QString> wanted_dataset_;
  RunForm form_;
  std::optional<api::Plan> plan_;
  std::string wanted_goal_;
  std::string shown_data_;  ///< The fingerprint of the dataset that the fields were made for.
  int sweep_runs_ = 0;
  QStringList offered_;
  const api::Setting* edited_net_ = nullptr;  ///< It is null unless the net editor is open.
  bool awaits_net_text_ = false;              ///< The editor takes its text from the next plan.
  Job* load_job_ = new Job(this);
  Job* plan_job_ = new Job(this);
  Job* start_job_ = new Job(this);
  /// A sweep, and a start on a server, may take long enough to need a bar.
  Job* slow_start_job_ = new Job(this);
  Job* check_job_ = new Job(this);
  Job* download_job_ = new Job(this);
  Banner* reading_ = nullptr;
  LinkBanner* link_;
  DataSender* sender_;
  ProblemBanner* problem_;
  ModelPicker* models_;
  BasePicker* bases_;
  DataCard* data_;
  SweepCard* sweep_;
  SettingsForm* fields_;
  OptionsCard* options_;
  PlanBar* plan_bar_;
  QWidget* offers_;
  QStackedLayout* pages_;
  NetEditor* net_editor_;
  QTimer* typing_;
  QScrollArea* scroller_;
  QPushButton* start_;
  QPushButton* queue_;
};

}  // namespace ty::ui
