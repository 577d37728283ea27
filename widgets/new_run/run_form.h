#pragma once

#include <functional>
#include <optional>

#include "engine/service/guide.pb.h"
#include "engine/service/training.pb.h"
#include "widgets/forms/setting_values.h"

namespace ty::ui {

/// The setting that names a pretrained model. Only a model that offers bases has it.
inline constexpr const char* kBaseSetting = "base";
/// The setting that names the column to predict, or a file of labels.
inline constexpr const char* kTargetSetting = "label";

/// What the new-run page's form stands for. It has no widgets, and makes no request.
class RunForm {
 public:
  /// What is chosen beside the dataset, the model and its settings.
  struct Options {
    std::string devices;
    int64_t gpu_memory_bytes = 0;
    uint64_t seed = kDefaultSeed;
    std::string name;
    std::string export_path;  ///< A single run writes it when it finishes.
    std::vector<std::string> more_datasets;
    std::optional<api::SweepRequest> sweep;  ///< It has neither a spec nor a name.
  };
  /// What can be done with a plan.
  struct Actions {
    bool start = false;
    bool create = false;  ///< The run can be queued, or made for other machines.
    bool offer_queue = false;
  };

  /// `models` must outlive it.
  explicit RunForm(const api::ModelList& models) : models_(&models) {}

  /// Begins again, and has no spec until a dataset is chosen. That choice takes the model and the values of `filled`,
  /// which comes from a clone or a file. Without one, they stay as they were left.
  void open(std::optional<api::RunSpec> filled = {});
  /// Other data begins afresh, with its first goal. Only what was filled in goes along, without paths and columns.
  void choose_dataset(const api::Dataset& dataset, api::GoalList goals);
  /// The run is to read this copy of the dataset, which another machine may have under another name.
  void place_dataset(api::RunSpec::Data copy) { placed_ = std::move(copy); }
  /// Another goal begins afresh, with its first model and its own values. An unknown one changes nothing.
  void choose_goal(const std::string& name);
  /// Keeps the values that the model has too, except for a net's text, and unless they were filled in.
  void choose_model(const std::string& name);
  /// Replaces all values but a net's text, the pretrained model, the labels and the chosen columns.
  void choose_preset(int place);
  /// Takes the values that differ from their defaults, as they were typed.
  void set_values(SettingValues values) { values_ = std::move(values); }
  void set_options(Options options) { options_ = std::move(options); }

  const api::GoalList& goals() const { return goals_; }
  /// The name of the goal that the model serves. It is empty if the model serves none of them.
  std::string goal() const;
  /// Those that take the dataset, in the order of the goals.
  std::vector<const api::ModelInfo*> offered_models() const;
  /// It is null if no model takes the dataset.
  const api::ModelInfo* model() const { return model_; }
  const SettingValues& values() const { return values_; }
  /// The value that a clone or a file gave the setting, or "".
  std::string filled_value(const std::string& key) const {
    return filled_values_.contains(key) ? filled_values_.at(key) : "";
  }
  /// The place of the preset that has just these values, or -1.
  int preset() const;
  /// The model's first setting of many lines, or null.
  const api::Setting* net() const;

  /// Returns nothing while the dataset, the model or the devices are missing, or a value is wrong.
  std::optional<api::RunSpec> spec() const;
  /// Each of these needs a spec. Without more datasets, or for other machines, the first makes a single run.
  api::CreateRequest create_request(api::CreateRequest::Start start) const;
  std::optional<api::SweepRequest> sweep_request() const;
  /// `sweep_runs` is how many runs the sweep would have, if there is one.
  int run_count(int sweep_runs) const;
  Actions actions(const api::Plan& plan, int sweep_runs, bool others_train) const;

 private:
  /// Drops the values of settings that the model lacks, and of those for which `drops` holds.
  void drop_values(const std::function<bool(const api::Setting&)>& drops);

  const api::ModelList* models_;
  api::GoalList goals_;
  const api::ModelInfo* model_ = nullptr;
  std::string kind_;
  api::RunSpec::Data dataset_;
  api::RunSpec::Data placed_;
  bool has_dataset_ = false;
  std::optional<api::RunSpec> filled_;
  SettingValues filled_values_;
  SettingValues values_;
  Options options_;
};

}  // namespace ty::ui
