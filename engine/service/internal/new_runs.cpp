#include "engine/service/internal/new_runs.h"

#include <algorithm>
#include <set>

#include "engine/data/dispatch.h"
#include "engine/family/run_file.h"
#include "engine/runner/planner.h"
#include "engine/service/devices.h"
#include "engine/service/internal/comparison.h"
#include "engine/service/internal/slurm/job_file.h"
#include "engine/service/internal/slurm/job_plan.h"
#include "engine/service/messages.h"
#include "engine/workspace/access.h"
#include "engine/workspace/dataset_files.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/run_owner.h"

namespace ty {

Plan plan_new_run(const Workspace& workspace, const RunSpec& spec, const Resources& resources) {
  const std::vector<DatasetRecord> datasets = workspace.catalog.with_fingerprint(spec.dataset.fingerprint);
  const auto must_be_read_again = [](const DatasetRecord& one) { return one.may_be_misread && one.unconfirmed; };
  if (!datasets.empty() && std::ranges::all_of(datasets, must_be_read_again)) {
    throw InputError({datasets.front().source}, datasets.front().profile.warnings.back());
  }
  if (is_slurm(spec.devices)) return slurm::plan_job(workspace, spec).plan;
  return make_plan(spec, workspace.family_of(spec),
                   profile_inputs(workspace.profile_of(spec.dataset), workspace.model_context(spec)), resources);
}

std::vector<LayerOutline> layers_of(const Workspace& workspace, const RunSpec& spec) {
  const Family& family = workspace.family_of(spec);
  const auto* layered = dynamic_cast<const LayeredFamily*>(&family);
  if (layered == nullptr) return {};
  const DatasetProfile data = workspace.profile_of(spec.dataset);
  return layered->outline(resolved_spec(spec, family, data), data);
}

void explain_cpu(std::string_view asked, std::string_view chosen, const Call& call) {
  if (chosen != "cpu" || lower_case(trimmed(asked)) == "cpu") return;
  call.notify(Text{TY_TEXT("The CPU is used. {0}"), discover_devices().why_no_gpu});
}

RunSpec cloned_spec(const Workspace& workspace, const RunFolder& folder) {
  RunSpec spec = workspace.spec_of(folder);
  if (folder.origin().sweep.refits_if_best) spec.settings.set("refit", "true");
  const Family& family = workspace.family_of(spec);
  const DatasetProfile data = parse_profile(folder.origin().profile);
  const auto outcome = [&](const RunSpec& some) -> std::optional<FlatSpec> {
    try {
      return flattened(resolved_spec(some, family, data));
    } catch (const InputError&) {
      return std::nullopt;
    }
  };
  const std::optional<FlatSpec> wanted = outcome(spec);
  const std::string devices = slurm::devices_of(folder, spec.devices);
  // One setting may be needed only as long as another is there, so it takes two rounds.
  for (int round = 0; wanted && round < 2; ++round) {
    for (const Field& field : std::vector(spec.settings.fields())) {
      if (!spec.settings.is_set(field.key)) continue;
      RunSpec without = spec;
      without.settings.unset(field.key);
      if (outcome(without) == wanted) spec = std::move(without);
    }
  }
  for (const DatasetRecord& dataset : workspace.catalog.with_fingerprint(spec.dataset.fingerprint)) {
    if (dataset.source == spec.dataset.source) spec.dataset.name = dataset.name;
  }
  spec.devices = devices;
  return spec;
}

RunSpec with_changes(const RunSpec& stored, const Repeated<std::string>& changes) {
  RunSpec spec = stored;
  for (const std::string& change : changes) spec.settings.assign(change);
  std::vector<std::string> changeable;
  for (const Field& field : spec.settings.fields()) {
    if (field.changeable) changeable.push_back(field.key);
  }
  for (const Field& field : spec.settings.fields()) {
    if (!field.changeable && spec.settings.get(field.key) != stored.settings.get(field.key)) {
      throw InputError(
          TY_TEXT("A run cannot change \"{0}\" once it is created: start a new run for that. It can change: {1}."),
          field.key, joined(changeable));
    }
  }
  return spec;
}

void check_not_past_end(int64_t step, int64_t total_steps) {
  if (total_steps >= step) return;
  throw InputError(
      TY_TEXT(
          "With these settings the run would end at step {0}, but it is already at step {1}. Make it longer, or restore an earlier snapshot."),
      total_steps, step);
}

api::TrainRequest spread_over(const Workspace& workspace, RunSpec& spec, const std::vector<std::string>& devices) {
  spec.devices = devices.at(0);
  const bool one = devices.size() == 1 || plan_new_run(workspace, spec, workspace.resources_for(spec)).fits_when_free;
  if (!one) spec.devices = joined(devices, ",");
  api::TrainRequest entry;
  add_all(entry.mutable_device_choices(), devices);
  entry.set_device_count(one ? 1 : entry.device_choices_size());
  return entry;
}

fs::perms access_for(const Workspace& workspace, const RunSpec& spec) {
  std::vector<fs::path> inputs = paths_of_source(spec.dataset.source, spec.dataset.options);
  inputs.push_back(dataset_files::parsed_file(workspace.root, spec.dataset.fingerprint));
  std::set<std::string> other_runs;
  for (const RunInput& input : RunInputs(spec).used()) {
    if (input.kind == RunInput::Kind::file) inputs.emplace_back(input.location);
    if (input.kind == RunInput::Kind::run) other_runs.insert(input.location);
  }
  for (const RunIndex::Entry& run : other_runs.empty() ? std::vector<RunIndex::Entry>() : workspace.index.entries()) {
    if (std::ranges::any_of(other_runs, [&](const std::string& name) { return run.answers_to(name); }))
      inputs.push_back(run.folder);
  }
  return derived_access(workspace.root, inputs);
}

void fill_draft(const RunFolder& draft, const RunSpec& spec, const RunRecord& record,
                const std::vector<MetricPoint>& curve) {
  write_file(draft.spec_file(), run_file_text(spec));
  RunOwner owner(draft, record.name);
  owner.write_record(record);
  owner.write_points(curve);
}

RunOrigin draft_run(const Workspace& workspace, const RunSpec& spec, api::CreateRequest::Start start,
                    const fs::path& draft, std::optional<int64_t> disk_bytes) {
  check_named_files(spec.settings);
  Resources resources = workspace.resources_for(spec);
  if (disk_bytes) resources.disk_bytes = disk_bytes;
  const Plan planned = plan_new_run(workspace, spec, resources);
  if (start != api::CreateRequest::ELSEWHERE &&
      !(start == api::CreateRequest::NOW ? planned.fits : planned.fits_when_free)) {
    throw InputError(planned.problem);
  }
  RunRecord record;
  note_plan(record, planned);
  if (is_slurm(spec.devices)) record.devices = {planned.spec.devices};
  // Only a run that starts at once can rely on this plan.
  if (start != api::CreateRequest::NOW) record.planned_bytes = 0;
  fill_draft(RunFolder(draft), planned.spec, record);
  RunOrigin origin{.model = spec.model,
                   .dataset = spec.dataset.name,
                   .fingerprint = spec.dataset.fingerprint,
                   .profile = serialize_profile(workspace.profile_of(spec.dataset))};
  for (const DatasetRecord& dataset : workspace.catalog.with_fingerprint(spec.dataset.fingerprint)) {
    if (dataset.source == spec.dataset.source) origin.source_stamp = dataset.source_stamp;
  }
  if (!origin.source_stamp.empty()) return origin;
  // A clone may outlive its dataset, and must still know when the data was read.
  if (const auto earlier = workspace.oldest_run_on(origin.fingerprint)) origin.source_stamp = earlier->source_stamp;
  return origin;
}

std::string create_run(Workspace& workspace, const RunSpec& spec, std::string_view name,
                       api::CreateRequest::Start start) {
  const Draft draft(workspace.root, access_for(workspace, spec));
  RunOrigin origin = draft_run(workspace, spec, start, draft.path());
  origin.name = name;
  return workspace.index.publish(draft.path(), origin, spec.model + "-" + spec.dataset.name).origin().name;
}

}  // namespace ty
