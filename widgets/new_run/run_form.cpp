#include "widgets/new_run/run_form.h"

#include <algorithm>
#include <utility>

namespace ty::ui {
namespace {

bool outlasts_presets(const api::Setting& setting) {
  return setting.code() || setting.column() || setting.key() == kBaseSetting;
}

int64_t count_in(const api::Dataset& dataset, std::string_view key) {
  const auto found = std::ranges::find(dataset.counts(), key, &api::Dataset::Count::key);
  return found == dataset.counts().end() ? 0 : found->value();
}

/// Whether the data are pictures as large as photographs, or a table with only a label and ids beside its texts.
bool suits_pretrained(const api::Dataset& dataset) {
  constexpr int64_t kShortestSide = 96;
  if (std::min(count_in(dataset, "width"), count_in(dataset, "height")) >= kShortestSide) return true;
  if (dataset.kind() != "table") return false;
  int texts = 0, others = 0;
  for (const api::Dataset::Column& one : dataset.column_profiles()) {
    const bool is_id = one.whole_numbers() && (one.more_distinct() || one.distinct() == count_in(dataset, "rows"));
    if (!is_id) ++(one.type() == "text" ? texts : others);
  }
  return dataset.format() == "beir" || (texts > 0 && others <= 1);
}

/// A model that is made for the kind of data comes before one that merely takes it. Data with columns, such as a graph
/// with a table of nodes, gets a model that reads them.
const api::ModelInfo* default_model(const api::ModelList& list, const api::Dataset& dataset) {
  const std::string& kind = dataset.kind();
  const bool pretrained = suits_pretrained(dataset);
  const bool has_node_table = kind == "graph" && !dataset.column_profiles().empty();
  auto found = std::ranges::find_if(list.models(), [&](const api::ModelInfo& model) {
    const bool reads_columns = std::ranges::any_of(model.settings().settings(), &api::Setting::column);
    return model.kind() == kind && model.bases().empty() != pretrained && (reads_columns || !has_node_table);
  });
  if (found == list.models().end())
    found = std::ranges::find_if(list.models(), [&](const api::ModelInfo& model) { return takes_kind(model, kind); });
  return found == list.models().end() ? nullptr : &*found;
}

}  // namespace

void RunForm::open(std::optional<api::RunSpec> filled) {
  has_dataset_ = false;
  filled_ = std::move(filled);
}

void RunForm::choose_dataset(const api::Dataset& dataset) {
  const bool other_data = std::exchange(dataset_, link_to(dataset)).fingerprint() != dataset.fingerprint();
  const api::ModelInfo* usual = default_model(*models_, dataset);
  if (std::exchange(kind_, dataset.kind()) != dataset.kind() || usual != usual_model_) {
    model_ = usual_model_ = usual;
    values_ = filled_values_ = {};
  }
  // One dataset's labels could well match another's node numbers, and give scores that mean nothing.
  drop_values([&](const api::Setting& setting) { return other_data && setting.type() == api::Setting::PATH; });
  if (std::exchange(has_dataset_, true) || !filled_) return;
  choose_model(filled_->model());
  values_ = filled_values_ = values_of(filled_->settings());
}

void RunForm::choose_model(const std::string& name) {
  const auto found = std::ranges::find(models_->models(), name, &api::ModelInfo::name);
  if (found == models_->models().end() || !takes_kind(*found, kind_) || &*found == model_) return;
  model_ = &*found;
  // A file's schedule suits only its own net.
  if (!filled_values_.empty()) values_ = filled_values_ = {};
  drop_values(&api::Setting::code);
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
  *spec.mutable_dataset() = dataset_;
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
