#include "widgets/new_run/run_form.h"

#include <algorithm>
#include <utility>

namespace ty::ui {
namespace {

/// Whether the setting may name a file, columns or classes. One dataset's labels could well match another's node
/// numbers, and give scores that mean nothing.
bool belongs_to_data(const api::Setting& setting) {
  return setting.type() == api::Setting::PATH ||
         (setting.type() == api::Setting::TEXT && !setting.code() && setting.key() != kBaseSetting);
}

bool outlasts_presets(const api::Setting& setting) {
  const std::string& key = setting.key();
  return setting.code() || setting.column() || key == kBaseSetting || key == kTargetSetting || key == "ignore" ||
         key == "text" || key == "embed_text";
}

}  // namespace

void RunForm::open(std::optional<api::RunSpec> filled) {
  has_dataset_ = false;
  filled_ = std::move(filled);
}

void RunForm::choose_dataset(const api::Dataset& dataset, api::GoalList goals) {
  const bool other_data = std::exchange(dataset_, link_to(dataset)).fingerprint() != dataset.fingerprint();
  const bool is_first = !std::exchange(has_dataset_, true);
  placed_ = dataset_;
  kind_ = dataset.kind();
  goals_ = std::move(goals);
  if (filled_ && is_first) {
    choose_model(filled_->model());
    values_ = filled_values_ = values_of(filled_->settings());
  } else if (other_data && filled_ && model_ != nullptr && model_->name() == filled_->model() &&
             takes_kind(*model_, kind_)) {
    drop_values(belongs_to_data);
  } else if (other_data) {
    model_ = nullptr;
    values_ = filled_values_ = {};
    if (!goals_.goals().empty()) return choose_goal(goals_.goals(0).name());
    if (const auto offered = offered_models(); !offered.empty()) model_ = offered.front();
  }
}

void RunForm::choose_goal(const std::string& name) {
  const auto found = std::ranges::find(goals_.goals(), name, &api::Goal::name);
  if (found == goals_.goals().end() || name == goal()) return;
  model_ = &find_model(*models_, found->models(0));
  filled_values_ = {};
  values_ = values_of(found->set());
}

std::string RunForm::goal() const {
  for (const api::Goal& one : goals_.goals()) {
    if (model_ != nullptr && std::ranges::count(one.models(), model_->name()) > 0) return one.name();
  }
  return {};
}

std::vector<const api::ModelInfo*> RunForm::offered_models() const {
  std::vector<const api::ModelInfo*> offered;
  for (const api::Goal& one : goals_.goals()) {
    for (const std::string& name : one.models()) offered.push_back(&find_model(*models_, name));
  }
  for (const api::ModelInfo& model : models_->models()) {
    if (takes_kind(model, kind_) && std::ranges::count(offered, &model) == 0) offered.push_back(&model);
  }
  return offered;
}

void RunForm::choose_model(const std::string& name) {
  const auto found = std::ranges::find(models_->models(), name, &api::ModelInfo::name);
  if (found == models_->models().end() || !takes_kind(*found, kind_) || &*found == model_) return;
  // A key may name a file for one model, and a column for another.
  drop_values([&](const api::Setting& setting) {
    const api::Setting* next = find_setting(found->settings(), setting.key());
    return next == nullptr || next->code() || next->column() != setting.column();
  });
  model_ = &*found;
  // A file's schedule suits only its own net.
  if (!filled_values_.empty()) values_ = filled_values_ = {};
}

void RunForm::choose_preset(int place) {
  drop_values(std::not_fn(outlasts_presets));
  SettingValues values = values_of(model_->presets(place).set());
  values.merge(values_);
  values_ = std::move(values);
}

void RunForm::drop_values(const std::function<bool(const api::Setting&)>& drops) {
  std::erase_if(values_, [&](const auto& entry) {
    const api::Setting* setting = model_ == nullptr ? nullptr : find_setting(model_->settings(), entry.first);
    return setting == nullptr || drops(*setting);
  });
}

int RunForm::preset() const {
  if (model_ == nullptr) return -1;
  SettingValues values = values_;
  for (const api::Setting& setting : model_->settings().settings()) {
    if (outlasts_presets(setting)) values.erase(setting.key());
  }
  for (int at = 0; at < model_->presets_size(); ++at) {
    if (values_of(model_->presets(at).set()) == values) return at;
  }
  return -1;
}

const api::Setting* RunForm::net() const {
  if (model_ == nullptr) return nullptr;
  const auto found = std::ranges::find(model_->settings().settings(), true, &api::Setting::code);
  return found == model_->settings().settings().end() ? nullptr : &*found;
}

std::optional<api::RunSpec> RunForm::spec() const {
  if (!has_dataset_ || model_ == nullptr || options_.devices.empty()) return {};
  api::RunSpec spec;
  spec.set_model(model_->name());
  *spec.mutable_dataset() = placed_;
  spec.set_devices(options_.devices);
  spec.set_gpu_memory_bytes(options_.gpu_memory_bytes);
  spec.set_seed(options_.seed);
  try {
    for (const api::Setting& setting : model_->settings().settings()) {
      if (!values_.contains(setting.key())) continue;
      if (const auto value = settled_value(setting, values_.at(setting.key())))
        (*spec.mutable_settings())[setting.key()] = *value;
    }
  } catch (const InputError&) {
    return {};
  }
  return spec;
}

api::CreateRequest RunForm::create_request(api::CreateRequest::Start start) const {
  const bool batch = !options_.more_datasets.empty() && start != api::CreateRequest::ELSEWHERE;
  api::CreateRequest request;
  *request.mutable_spec() = *spec();
  request.set_start(batch ? api::CreateRequest::WHEN_FREE : start);
  if (!options_.name.empty()) request.set_name(options_.name);
  if (batch) add_all(request.mutable_more_datasets(), options_.more_datasets);
  if (!batch && filled_ && filled_->model() == model_->name())
    *request.mutable_spec()->mutable_exports() = filled_->exports();
  if (!batch && !options_.export_path.empty()) request.mutable_spec()->add_exports(options_.export_path);
  return request;
}

std::optional<api::SweepRequest> RunForm::sweep_request() const {
  if (!options_.sweep) return {};
  api::SweepRequest request = *options_.sweep;
  *request.mutable_spec() = *spec();
  request.set_name(options_.name);
  return request;
}

int RunForm::run_count(int sweep_runs) const {
  return options_.sweep ? sweep_runs : 1 + static_cast<int>(options_.more_datasets.size());
}

RunForm::Actions RunForm::actions(const api::Plan& plan, int sweep_runs, bool others_train) const {
  // A sweep's runs are planned one by one, and wait their turn.
  if (options_.sweep) return {.start = sweep_runs > 0};
  return {.start = plan.fits(), .create = true, .offer_queue = plan.fits() ? others_train : plan.fits_when_free()};
}

}  // namespace ty::ui
