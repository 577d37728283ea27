// What is checked before a run is handed to the Runner.

#include "engine/data/dispatch.h"
#include "engine/run/planner.h"
#include "engine/run/runner.h"
#include "engine/run/workbench_parts.h"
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

int64_t newest_step(const RunFolder& folder) {
  int64_t step = 0;
  for (const SnapshotInfo& snapshot : folder.all_snapshots()) {
    if (snapshot.ok) step = snapshot.header.step;
  }
  return step;
}

bool last_snapshot_is_good(const RunFolder& folder, const RunRecord& record, const Progress& progress) {
  const std::vector<SnapshotInfo> snapshots = folder.all_snapshots();
  return !snapshots.empty() && snapshots.back().header.step == record.total_steps &&
         verify_snapshot(snapshots.back().path, progress).ok;
}

}  // namespace

RunSpec with_changes(const RunSpec& stored, const std::vector<std::string>& changes) {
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

DataCheck Workbench::check_data(std::string_view run, const Progress& progress) const {
  const RunFolder folder = run_folder(run);
  const RunOrigin origin = folder.origin();
  const DatasetLink link = parts_->spec_of(folder).dataset;
  const std::optional<std::string> stamp = source_stamp(link.source, link.options);
  if (!stamp) return {SourceState::missing, {TY_TEXT("The run's data is no longer at {0}."), link.source}};
  if (*stamp == origin.source_stamp) return {};
  for (const DatasetRecord& dataset : parts_->catalog.with_fingerprint(link.fingerprint)) {
    if (dataset.source == link.source && dataset.source_stamp == *stamp) return {};
  }
  const DatasetProfile before = parse_profile(origin.profile);
  try {
    const DatasetProfile now = parts_->catalog.read_again(link.source, before.kind, link.options, progress);
    if (now.fingerprint == link.fingerprint) return {};
    if (parts_->may_have_misread(origin, link) &&
        compare_stamps(origin.source_stamp, *stamp) == StampMatch::outline_only) {
      return {
          SourceState::changed,
          {TY_TEXT(
               "An earlier release misread the Parquet parts at {0}, so this run has wrong data. Train a new run on that path."),
           link.source},
          true};
    }
    for (const Count& count : before.counts) {
      const auto same = std::ranges::find(now.counts, count.key, &Count::key);
      const int64_t value = same != now.counts.end() ? same->value : 0;
      if (value == count.value) continue;
      return {SourceState::changed,
              {TY_TEXT("{0} has changed since the run began: its count of {1} was {2}, and is {3}."), link.source,
               count.key, count.value, value}};
    }
    return {SourceState::changed,
            {TY_TEXT("{0} has changed since the run began: it holds other values."), link.source}};
  } catch (const InputError& failure) {
    return {SourceState::changed,
            {TY_TEXT("{0} has changed since the run began, and cannot be read now. {1}"), link.source, failure}};
  }
}

DataCheck Workbench::check_data_if_possible(std::string_view run, const Progress& progress) const {
  try {
    return check_data(run, progress);
  } catch (const WriteError& failure) {
    return {SourceState::missing, {TY_TEXT("The run's data could not be checked. {0}"), failure}};
  }
}

TrainResult Workbench::train(std::string_view run, const TrainOptions& options) {
  const RunFolder folder = run_folder(run);
  RunOwner owner(folder, run);
  for (const SnapshotInfo& snapshot : folder.readable_snapshots()) {
    if (snapshot.later_format) throw LaterFormat({snapshot.path}, snapshot.problem);
  }
  RunRecord record = folder.record();
  // The lock is now ours, so whoever left this status is dead.
  if (record.status == RunStatus::running || record.status == RunStatus::paused) record.status = RunStatus::interrupted;
  const RunSpec stored = parts_->spec_of(folder);
  const Family& family = family_of(stored.model);
  const DatasetProfile data = parse_profile(folder.origin().profile);
  RunSpec spec = resolved_spec(with_changes(stored, options.changes), family, data);
  if (record.status != RunStatus::created && has_too_few_gpus(spec.devices, parts_->cluster)) spec.devices = "auto";
  if (options.devices) spec.devices = *options.devices;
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
  if (!options.as_imported &&
      (record.status != RunStatus::created || parts_->may_have_misread(folder.origin(), spec.dataset))) {
    const DataCheck check = check_data(run, progress);
    if (check.misread) throw InputError(check.reason);
    if (check.state == SourceState::changed) {
      throw DataChanged(
          TY_TEXT("{0} Put the old data back, start a new run, or resume with the data as it was imported."),
          check.reason);
    }
  }
  // A new run was checked when it was created. Since then its own CUDA context may have taken what was counted for it.
  const bool checked = record.status == RunStatus::created && record.planned_bytes > 0 && options.changes.empty() &&
                       !options.devices && parts_->cluster == nullptr;
  Resources resources = checked ? find_resources(spec, root(), record.planned_bytes) : parts_->resources_for(spec);
  // Its snapshots already have their room, and a write that fails does not end a run.
  resources.disk_bytes.reset();
  const Plan planned = make_plan(spec, family, profile_inputs(data, model_context(spec), record.step == 0), resources);
  check_not_past_end(newest_step(folder), planned.total_steps);
  if (!planned.fits) throw InputError(planned.problem);
  const RunSetting setting{.family = family,
                           .data = model_context(spec),
                           .options = options,
                           .runs = [this] { return runs(); },
                           .cluster = parts_->cluster,
                           .notices = claim_snapshot_places(owner)};
  return Runner(owner, record, planned, setting).run();
}

}  // namespace ty
