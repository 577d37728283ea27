#include "engine/service/internal/restore.h"

#include <fmt/format.h>

#include "engine/runner/planner.h"
#include "engine/runner/snapshots.h"
#include "engine/service/devices.h"
#include "engine/service/internal/new_runs.h"
#include "engine/service/internal/slurm/in_job.h"
#include "engine/service/internal/slurm/job_file.h"
#include "engine/workspace/access.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/run_owner.h"
#include "engine/workspace/snapshot_places.h"

namespace ty {
namespace {

std::vector<MetricPoint> curve_up_to(const RunFolder& folder, int64_t step) {
  std::vector<MetricPoint> curve;
  Cursor start;
  append_points(curve, folder.read_metrics(start));
  std::erase_if(curve, [step](const MetricPoint& point) { return point.step > step; });
  return curve;
}

}  // namespace

void stop_at(RunRecord& record, const SnapshotHeader& header, const std::vector<Text>& notices) {
  stand_at(record, header);
  record.status = RunStatus::stopped;
  record.activity = {};
  record.problem = notices.empty() ? Text() : notices.front();
  record.cannot_save = record.waits_to_save = false;
  if (std::exchange(record.weak, false)) record.spared = true;
  std::erase_if(record.events, [&](const RunEvent& event) { return event.step >= header.step; });
}

RunRecord branch_run(Workspace& workspace, const api::RestoreRequest& request, const Progress& progress) {
  const RunFolder source = workspace.folder_of(request.run());
  if (!request.name().empty()) workspace.index.require_free(request.name());
  RunOrigin origin = source.origin();
  RunSpec spec = with_changes(workspace.spec_of(source), request.changes());
  std::vector<Text> notices;
  const SnapshotInfo snapshot = require_snapshot(source, step_of(request.run()), progress, notices).info;

  RunRecord record = source.record();
  stop_at(record, snapshot.header, notices);
  if (!request.changes().empty()) {
    const Family& family = workspace.family_of(spec);
    const DatasetProfile data = parse_profile(origin.profile);
    spec = resolved_spec(spec, family, data);
    record.total_steps = family.needs(spec, data, {cpu_device()}).total_steps;
    check_not_past_end(record.step, record.total_steps);
  }
  spec.devices = slurm::devices_of(source, spec.devices);
  if (is_slurm(spec.devices)) record.devices = {spec.devices};
  const Draft draft(workspace.root, derived_access(workspace.root, {source.path()}));
  const RunFolder copy(draft.path());
  copy_snapshot(snapshot.path, copy.snapshots());
  fill_draft(copy, spec, record, curve_up_to(source, record.step));
  progress.throw_if_cancelled();
  origin.name = request.name();
  origin.sweep = {};
  return workspace.index.publish(draft.path(), origin, record.name + "-step-" + std::to_string(record.step)).record();
}

RunRecord rewind_run(const RunFolder& folder, const api::RunRef& run, const Progress& progress) {
  RunOwner owner(folder, run.name());
  // Later snapshots that are out of reach could not be set aside.
  if (const std::optional<Error> missing = missing_newest(folder); missing && !missing->where().file.empty())
    throw Error(*missing);
  std::vector<Text> notices = claim_snapshot_places(owner);
  const SnapshotHeader header = require_snapshot(folder, step_of(run), progress, notices).info.header;
  RunRecord record = folder.record();
  stop_at(record, header);
  slurm::forget_ended_job(folder);
  // The status goes first: if the rest is cut short, the run resumes from one of its snapshots all the same.
  owner.write_record(record);
  record.problem = set_aside_snapshots(folder, header.step);
  if (const std::vector<MetricPoint> curve = curve_up_to(folder, header.step); !curve.empty()) {
    owner.write_points({curve.back()});
  }
  owner.write_record(record);
  return record;
}

RunRecord adopt_snapshot(Workspace& workspace, const fs::path& snapshot, std::string_view new_name,
                         const Progress& progress) {
  if (!new_name.empty()) workspace.index.require_free(new_name);
  const fs::path place = fs::absolute(snapshot.filename() == "manifest" ? snapshot.parent_path() : snapshot);
  if (std::error_code absent; fs::file_size(place / "manifest", absent) > kMostManifestBytes || absent) {
    throw InputError({snapshot}, TY_TEXT("This is not a snapshot. Give a folder such as step-000000000400."));
  }
  const Draft draft(workspace.root, derived_access(workspace.root, {place}));
  const RunFolder copy(draft.path());
  // Its files are the person's, who may change them, so the run does not link to them.
  SnapshotInfo info = export_snapshot(place, copy.snapshots(), progress);
  info.path = place;
  const SnapshotHeader& header = info.header;
  RunSpec spec = workspace.spec_of(info);
  // The other computer's devices mean nothing here.
  if (spec.devices != "cpu") spec.devices = "auto";
  const DatasetProfile data =
      header.profile.empty() ? workspace.profile_of(spec.dataset) : parse_profile(header.profile);
  const Family& family = workspace.family_of(spec);
  spec = resolved_spec(spec, family, data);
  const RunOrigin origin{.name = std::string(new_name),
                         .model = spec.model,
                         .dataset = spec.dataset.name,
                         .fingerprint = data.fingerprint,
                         .profile = serialize_profile(data)};
  RunRecord record{.total_steps = family.needs(spec, data, {cpu_device()}).total_steps};
  stop_at(record, header);
  if (record.step >= record.total_steps) record.status = RunStatus::finished;
  fill_draft(copy, spec, record);
  progress.throw_if_cancelled();
  const std::string wish = fmt::format("{}-{}-step-{}", spec.model, spec.dataset.name, record.step);
  return workspace.index.publish(draft.path(), origin, wish).record();
}

}  // namespace ty
