#include "engine/service/plans.h"

#include <algorithm>

#include "engine/data/interactions.h"
#include "engine/data/sizes.h"
#include "engine/export/row_writer.h"
#include "engine/family/capabilities.h"
#include "engine/family/point_lists.h"
#include "engine/family/run_file.h"
#include "engine/runner/planner.h"
#include "engine/service/devices.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/bases.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/find_data.h"
#include "engine/service/internal/import_options.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/open_run_file.h"
#include "engine/service/internal/report_page.h"
#include "engine/service/internal/slurm/job_plan.h"
#include "engine/service/internal/slurm/partitions.h"

namespace ty {
namespace {

api::Schema schema_of(const Settings& settings) {
  api::Schema schema;
  for (const Field& field : settings.fields()) {
    api::Setting& message = *schema.add_settings();
    static_assert(api::Setting::PATH == static_cast<int>(FieldType::path));
    message.set_type(static_cast<api::Setting::Type>(field.type));
    message.set_key(field.key);
    *message.mutable_label() = to_message(field.label);
    *message.mutable_help() = to_message(field.help);
    if (field.default_value) message.set_default_value(*field.default_value);
    if (field.min) message.set_min(*field.min);
    if (field.max) message.set_max(*field.max);
    add_all(message.mutable_choices(), field.choices);
    message.set_advanced(field.advanced);
    message.set_changeable(field.changeable);
    message.set_code(field.code);
    message.set_column(field.column);
  }
  return schema;
}

void put_formats(const std::vector<ExportFormat>& formats, Repeated<api::Format>* into) {
  const std::vector<ExportFormat> of_vectors = embedding_formats();
  for (const ExportFormat& format : formats) {
    api::Format& message = *into->Add();
    message.set_extension(format.extension);
    *message.mutable_label() = to_message(format.label);
    message.set_of_vectors(std::ranges::count(of_vectors, format.extension, &ExportFormat::extension) > 0);
  }
}

void put_model(const ModelInfo& model, const Family& family, api::ModelInfo& message) {
  message.set_name(model.name);
  *message.mutable_label() = to_message(model.label);
  *message.mutable_help() = to_message(model.help);
  message.set_kind(model.dataset_kind);
  add_all(message.mutable_other_kinds(), model.other_kinds);
  message.set_has_points(model.has_points);
  message.set_has_relations(model.has_relations);
  message.set_has_shap(model.has_shap);
  for (const ListKind kind : lists_of(model)) message.add_lists(static_cast<api::ListRequest::Kind>(kind));
  for (const Preset& preset : model.presets) {
    api::ModelInfo::Preset& entry = *message.add_presets();
    entry.set_name(preset.name);
    *entry.mutable_label() = to_message(preset.label);
    *entry.mutable_help() = to_message(preset.help);
    add_all(entry.mutable_set(), preset.assignments);
  }
  if (const auto* pretrained = dynamic_cast<const PretrainedFamily*>(&family)) {
    for (const hub::OfferedModel& base : hub::offered_models(pretrained->modality()))
      *message.add_bases() = describe_offered(base);
  }
  put_formats(family.export_formats(), message.mutable_export_formats());
  *message.mutable_settings() = schema_of(family.settings(model.name));
  *message.mutable_evaluation_options() = schema_of(family.evaluation_options());
}

void put_metric(const MetricInfo& metric, api::MetricInfo& message) {
  message.set_key(metric.key);
  if (!metric.label.empty()) *message.mutable_label() = to_message(metric.label);
  static_assert(api::MetricInfo::INTEGER == static_cast<int>(MetricFormat::integer));
  message.set_format(static_cast<api::MetricInfo::Format>(metric.format));
}

api::Plan to_message(const Plan& plan) {
  api::Plan message;
  message.set_fits(plan.fits);
  message.set_fits_when_free(plan.fits_when_free);
  message.set_bytes_per_device(plan.bytes_per_device);
  message.set_available_bytes(plan.available_bytes);
  message.set_devices_needed(plan.devices_needed);
  message.set_host_bytes(plan.host_bytes);
  message.set_disk_bytes(plan.disk_bytes);
  message.set_snapshot_bytes(plan.snapshot_bytes);
  message.set_staged(plan.staged);
  message.set_blocks(plan.blocks);
  *message.mutable_arrangement() = to_message(plan.arrangement);
  message.set_exchanged_bytes_per_step(plan.exchanged_bytes);
  message.set_total_steps(plan.total_steps);
  message.set_estimated_seconds(plan.seconds);
  *message.mutable_spec() = to_message(plan.spec);
  if (!plan.problem.empty()) *message.mutable_problem() = to_message(plan.problem);
  if (!plan.notice.empty()) *message.mutable_advice() = to_message(plan.notice);
  message.set_ranks(static_cast<int>(plan.ranks.size()));
  for (const Offer& offer : plan.offers) {
    api::Plan::Offer& entry = *message.add_offers();
    *entry.mutable_text() = to_message(offer.label);
    add_all(entry.mutable_set(), offer.assignments);
    entry.set_devices(offer.devices);
  }
  for (const Device& device : plan.devices) {
    message.add_devices(device.id());
    message.add_device_names(device.name);
  }
  return message;
}

RunFile read_typed_file(Backend& backend, const std::string& file, const Call& call) {
  for (const ModelInfo& model : backend.models.models()) {
    if (model.name == lower_case(file) && !fs::is_regular_file(file)) {
      throw InputError(TY_TEXT("The data is missing. After \"{0}\", give a dataset's name or a path."), file);
    }
  }
  return read_run_file(file, backend.models, backend.workspace(call).catalog.list());
}

}  // namespace

api::ModelList PlanService::models() const {
  api::ModelList list;
  auto& options = *list.mutable_import_options();
  options[""] = schema_of(import_options());
  for (int number = 0; const Family* family : backend().models.families()) {
    for (const ModelInfo& model : family->models()) {
      put_model(model, *family, *list.add_models());
      list.mutable_models()->rbegin()->set_family(number);
    }
    for (const MetricInfo& metric : family->metrics()) put_metric(metric, *list.add_metrics());
    ++number;
  }
  for (const std::string_view kind : {GraphSizes::kKind, ImageSizes::kKind, TableSizes::kKind, TripleSizes::kKind,
                                      VectorSizes::kKind, InteractionSizes::kKind})
    options[std::string(kind)] = schema_of(import_options(kind));
  put_metric(backend().models.metrics().find("loss"), *list.add_metrics());
  put_formats(report_formats(), list.mutable_report_formats());
  put_formats(row_formats(), list.mutable_prediction_formats());
  return list;
}

api::RunSpec PlanService::read(const api::SpecRequest& request, const Call& call) const {
  const ModelTable& models = backend().models;
  RunFile file = request.has_data() ? RunFile{models.blank_spec(request.subject()), request.data()}
                                    : read_typed_file(backend(), request.subject(), call);
  call.notify(file.notices);
  RunSpec& spec = file.spec;
  if (request.has_data()) spec.dataset.source = request.data();
  // Only a run's own file has a fingerprint.
  if (!spec.dataset.fingerprint.empty()) spec.dataset.options = applicable_options(spec.dataset.options);
  if (request.has_preset()) models.apply_preset(spec, request.preset());
  for (const std::string& assignment : request.assignments()) assign_to_spec(spec, assignment);
  if (request.has_devices()) spec.devices = request.devices();
  if (request.has_gpu_memory()) spec.gpu_memory_bytes = parse_gpu_memory(request.gpu_memory());
  if (request.has_seed()) spec.seed = parse_seed(request.seed());
  api::RunSpec message = to_message(spec);
  for (const fs::path& exported : file.exports) message.add_exports(exported.native());
  message.set_wanted_data(file.data);
  message.set_from_file(!request.has_data());
  return message;
}

api::RunSpec PlanService::open(const api::OpenRequest& request, const Call& call) const {
  return open_run_file(backend().workspace(call), request, call);
}

api::RunSpec PlanService::clone(const api::SpecRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  RunSpec spec = cloned_spec(workspace, workspace.index.find(request.subject()));
  for (const std::string& assignment : request.assignments()) spec.settings.assign(assignment);
  if (request.has_seed()) spec.seed = parse_seed(request.seed());
  if (request.has_devices()) spec.devices = request.devices();
  return to_message(spec);
}

api::RunSpec PlanService::import_data(const api::RunSpec& spec, const Call& call) const {
  Catalog& catalog = backend().workspace(call).catalog;
  const DatasetLink data = spec_from(spec, backend().models).dataset;
  std::optional<DatasetRecord> dataset = data.fingerprint.empty() ? std::nullopt : catalog.find(data.name);
  if (!dataset || dataset->profile.fingerprint != data.fingerprint) {
    const std::string kind = kind_for(backend().models.info_of(spec.model()), data.source, data.options);
    dataset = add_source(catalog, data.source, {}, kind, data.options, call);
  }
  if (!data.fingerprint.empty() && dataset->profile.fingerprint != data.fingerprint)
    call.notify({TY_TEXT("Its data has changed since. The new run trains on {0} as it is now."), data.source});
  api::RunSpec found = spec;
  found.clear_wanted_data();
  found.mutable_dataset()->set_name(dataset->name);
  put(dataset->options, found.mutable_dataset()->mutable_options());
  found.mutable_dataset()->set_fingerprint(dataset->profile.fingerprint);
  return found;
}

api::Plan PlanService::plan(const api::PlanRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  RunSpec spec = with_data(workspace, request.spec(), call);
  if (request.for_card()) check_named_files(spec.settings);
  spec.devices = slurm::off_login_node(spec.devices, call);
  if (is_slurm(spec.devices)) {
    const slurm::JobPlan job = slurm::plan_job(workspace, spec);
    call.notify(job.plan.warnings);
    api::Plan message = to_message(job.plan);
    *message.mutable_job() = job.allocation;
    return message;
  }
  const Plan plan = plan_new_run(
      workspace, spec, request.for_card() ? imagine_resources(spec, workspace.root) : workspace.resources_for(spec));
  explain_cpu(spec.devices, plan.spec.devices, call);
  call.notify(plan.warnings);
  return to_message(plan);
}

api::Pretrained PlanService::base(const api::RunSpec& spec, const Call& /*call*/) const {
  return describe_base(backend().models, spec_from(spec, backend().models));
}

api::Pretrained PlanService::fetch_base(const api::RunSpec& spec, const Call& call) const {
  download_base(backend().models, spec_from(spec, backend().models), call);
  return base(spec, call);
}

api::LayerList PlanService::layers(const api::RunSpec& spec, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  api::LayerList list;
  *list.mutable_spec() = spec;
  if (dynamic_cast<const LayeredFamily*>(&workspace.family_of(spec_from(spec, workspace.models))) == nullptr)
    return list;
  const RunSpec found = with_data(workspace, spec, call);
  *list.mutable_spec() = to_message(found);
  for (const LayerOutline& layer : layers_of(workspace, found)) *list.add_layers() = to_message(layer);
  return list;
}

}  // namespace ty
