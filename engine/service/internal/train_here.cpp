#include "engine/service/internal/train_here.h"

#include <algorithm>

#include "engine/runner/planner.h"
#include "engine/runner/runner.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/data_check.h"
#include "engine/service/internal/kept_evaluations.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/results.h"
#include "engine/service/internal/slurm/in_job.h"
#include "engine/workspace/snapshot_places.h"

namespace ty {
namespace {

/// A family may also fill in fields that the model does not offer, and those are not stored.
bool same_values(const Settings& one, const Settings& other) {
  return std::ranges::all_of(one.fields(),
                             [&](const Field& field) { return one.get(field.key) == other.get(field.key); });
}

/// Whether a list of GPUs that an earlier start left would put two of a machine's processes on one.
bool has_too_few_gpus(const std::string& devices, const Cluster* cluster) {
  if (cluster == nullptr || devices.find_first_of("0123456789") == std::string::npos) return false;
  return std::ranges::count(devices, ',') + 1 < std::ranges::count(cluster->hosts(), cluster->hosts().front());
}

bool last_snapshot_is_good(const RunFolder& folder, const RunRecord& record, const Progress& progress) {
  const std::vector<SnapshotInfo> snapshots = folder.all_snapshots();
  return !snapshots.empty() && snapshots.back().header.step == record.total_steps &&
         verify_snapshot(snapshots.back().path, progress).ok;
}

bool is_complete(const RunFolder& folder, const RunSpec& spec, const RunSpec& stored, const Progress& progress) {
  const RunRecord record = folder.record();
  return record.status == RunStatus::finished && same_values(spec.settings, stored.settings) &&
         last_snapshot_is_good(folder, record, progress);
}

void check_sources(const Workspace& workspace, const RunFolder& folder, const RunSpec& spec,
                   const api::TrainRequest& request, const Progress& progress) {
  check_named_files(spec.settings, true);
  if (!request.as_imported() && (folder.record().status != RunStatus::created ||
                                 !misread_warning(workspace, folder.origin(), spec.dataset).empty())) {
    const DataCheck check = check_data(workspace, folder, progress);
    if (check.misread) throw InputError(check.reason);
    if (check.state == SourceState::changed) {
      throw DataChanged(
          TY_TEXT("{0} Put the old data back, start a new run, or resume with the data as it was imported."),
          check.reason);
    }
  }
}

TrainResult check_and_train(const Workspace& workspace, const api::TrainRequest& request, const TrainOptions& options) {
  const RunFolder folder = workspace.index.find(request.run());
  RunOwner owner(folder, request.run());
  for (const SnapshotInfo& snapshot : folder.readable_snapshots()) {
    if (snapshot.later_format) throw LaterFormat({snapshot.path}, snapshot.problem);
  }
  RunRecord record = folder.record();
  // The lock is now ours, so whoever left this status is dead.
  if (record.status == RunStatus::running || record.status == RunStatus::paused) record.status = RunStatus::interrupted;
  const RunSpec stored = workspace.spec_of(folder);
  const Family& family = workspace.family_of(stored);
  const DatasetProfile data = parse_profile(folder.origin().profile);
  RunSpec spec = resolved_spec(with_changes(stored, request.changes()), family, data);
  if (record.status != RunStatus::created && has_too_few_gpus(spec.devices, workspace.cluster)) spec.devices = "auto";
  if (request.has_devices()) spec.devices = request.devices();
  if (!options.export_to.empty()) check_export(workspace, options.export_to, spec);
  check_layer(workspace, spec, options.export_options.layer);

  const Progress progress{options.interrupt};
  if (is_complete(folder, spec, stored, progress)) {
    if (options.export_to.empty()) return {record};
    std::vector<Text> notices;
    const OpenedModel opened =
        workspace.open_model(folder, std::nullopt, {progress, [&](const Text& notice) { notices.push_back(notice); }});
    return {record, opened.model->export_to(options.export_to, options.export_options, progress), notices};
  }

  check_sources(workspace, folder, spec, request, progress);
  // A new run was checked when it was created. Since then its own CUDA context may have taken what was counted for it.
  const bool checked = record.status == RunStatus::created && record.planned_bytes > 0 && request.changes().empty() &&
                       !request.has_devices() && workspace.cluster == nullptr;
  Resources resources =
      checked ? find_resources(spec, workspace.root, record.planned_bytes) : workspace.resources_for(spec);
  // Its snapshots already have their room, and a write that fails does not end a run.
  resources.disk_bytes.reset();
  const Plan planned =
      make_plan(spec, family, profile_inputs(data, workspace.model_context(spec), record.step == 0), resources);
  check_not_past_end(newest_good_step(folder), planned.total_steps);
  if (!planned.fits) throw InputError(planned.problem);
  slurm::forget_other_job(folder);
  const RunContext context{.family = family,
                           .data = workspace.model_context(spec),
                           .options = options,
                           .runs = [&] { return workspace.runs(); },
                           .keep_results =
                               [&](int64_t step, const Evaluation& found) {
                                 store_results(folder, step, found);
                                 keep_final_evaluation(folder, step, found);
                               },
                           .cluster = workspace.cluster,
                           .notices = claim_snapshot_places(owner)};
  return Runner(owner, record, planned, context).run();
}

}  // namespace

int64_t newest_good_step(const RunFolder& folder) {
  int64_t step = 0;
  for (const SnapshotInfo& snapshot : folder.all_snapshots()) {
    if (snapshot.ok) step = snapshot.header.step;
  }
  return step;
}

std::optional<RunSpec> spec_to_train(const Workspace& workspace, const RunFolder& folder,
                                     const api::TrainRequest& request, const Progress& progress) {
  const RunSpec stored = workspace.spec_of(folder);
  RunSpec spec = resolved_spec(with_changes(stored, request.changes()), workspace.family_of(stored),
                               parse_profile(folder.origin().profile));
  if (is_complete(folder, spec, stored, progress)) return std::nullopt;
  if (!request.output().path().empty()) check_export(workspace, request.output().path(), spec);
  check_layer(workspace, spec, request.output().layer());
  check_sources(workspace, folder, spec, request, progress);
  return spec;
}

api::TrainReply train_here(const Workspace& workspace, const api::TrainRequest& request, TrainOptions options) {
  options.export_to = request.output().path();
  options.export_options = options_from(request.output());
  const TrainResult result = check_and_train(workspace, request, options);
  api::TrainReply reply;
  *reply.mutable_run() = to_message(result.record, workspace.models);
  *reply.mutable_exported() = to_message(result.exported, {});
  put(result.notices, reply.mutable_notices());
  put(result.exported.notices, reply.mutable_notices());
  return reply;
}

}  // namespace ty
