// What is checked before a run is handed to the Runner.

#include "engine/run/model_context.h"
#include "engine/run/planner.h"
#include "engine/run/runner.h"
#include "engine/run/workbench_parts.h"

namespace ty {
namespace {

RunSpec with_changes(const RunSpec& stored, const TrainOptions& options) {
  RunSpec spec = stored;
  if (options.devices) spec.devices = *options.devices;
  for (const std::string& change : options.changes) spec.settings.assign(change);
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

/// A family may also fill in fields that the model does not offer, and those are not stored.
bool same_values(const Settings& one, const Settings& other) {
  return std::ranges::all_of(one.fields(),
                             [&](const Field& field) { return one.get(field.key) == other.get(field.key); });
}

void check_not_past_end(const RunFolder& folder, const Plan& plan) {
  int64_t step = 0;
  for (const SnapshotInfo& snapshot : list_snapshots(folder.snapshots())) {
    if (snapshot.ok) step = snapshot.header.step;
  }
  if (plan.total_steps < step) {
    throw InputError(
        TY_TEXT(
            "With these settings the run would end at step {0}, but it is already at step {1}. Make it longer, or restore an earlier snapshot."),
        plan.total_steps, step);
  }
}

bool last_snapshot_is_good(const RunFolder& folder, const RunRecord& record, const Progress& progress) {
  const std::vector<SnapshotInfo> snapshots = list_snapshots(folder.snapshots());
  return !snapshots.empty() && snapshots.back().header.step == record.total_steps &&
         verify_snapshot(snapshots.back().path, progress).ok;
}

}  // namespace

TrainResult Workbench::train(std::string_view run, const TrainOptions& options) {
  const RunFolder folder = run_folder(run);
  RunOwner owner(folder, run);
  RunRecord record = folder.record();
  // The lock is now ours, so whoever left this status is dead.
  if (record.status == RunStatus::running || record.status == RunStatus::paused) record.status = RunStatus::interrupted;
  const RunSpec stored = parts_->spec_of(folder);
  const Family& family = family_of(stored.model);
  const DatasetProfile data = parse_profile(folder.origin().profile);
  const RunSpec spec = resolved_spec(with_changes(stored, options), family, data);
  if (!options.export_to.empty()) check_export(spec, options.export_to);
  check_layer(spec, options.export_options.layer);

  const Progress progress{options.interrupt};
  if (record.status == RunStatus::finished && same_values(spec.settings, stored.settings) &&
      last_snapshot_is_good(folder, record, progress)) {
    if (options.export_to.empty()) return {record};
    const OpenedModel opened = open_snapshot(run, std::nullopt, progress);
    return {record, opened.model->export_to(options.export_to, options.export_options, progress), opened.notices};
  }

  check_named_files(spec.settings, true);
  // A new run was checked when it was created. Since then its own CUDA context may have taken what was counted for it.
  const bool checked = record.status == RunStatus::created && options.changes.empty() && !options.devices;
  Resources resources = checked ? Resources{select_devices(spec.devices), INT64_MAX} : find_resources(spec, root());
  // Its snapshots already have their room, and a write that fails does not end a run.
  resources.disk_bytes.reset();
  const Plan planned = make_plan(spec, family, data, resources);
  check_not_past_end(folder, planned);
  if (!planned.fits) throw InputError(planned.problem);
  return Runner(owner, record, planned, family, model_context(parts_->catalog, root(), spec.dataset), options).run();
}

}  // namespace ty
