// What a person does with a run's snapshots.

#include <fmt/format.h>

#include <utility>

#include "engine/family/run_file.h"
#include "engine/run/planner.h"
#include "engine/run/snapshots.h"
#include "engine/run/workbench_parts.h"
#include "engine/workspace/access.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_owner.h"
#include "engine/workspace/snapshot_places.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

std::vector<MetricPoint> curve_up_to(const RunFolder& folder, int64_t step) {
  std::vector<MetricPoint> curve;
  Cursor start;
  append_points(curve, folder.read_metrics(start));
  std::erase_if(curve, [step](const MetricPoint& point) { return point.step > step; });
  return curve;
}

void stop_at(RunRecord& record, const SnapshotHeader& header, const std::vector<Text>& notices = {}) {
  stand_at(record, header);
  record.status = RunStatus::stopped;
  record.activity = {};
  record.problem = notices.empty() ? Text() : notices.front();
  record.cannot_save = record.waits_to_save = false;
  if (std::exchange(record.weak, false)) record.spared = true;
  std::erase_if(record.events, [&](const RunEvent& event) { return event.step >= header.step; });
}

void require_unpinned(const SnapshotInfo& snapshot) {
  if (snapshot.pinned)
    throw InputError(TY_TEXT("The snapshot at step {0} is pinned. Unpin it first."), snapshot.header.step);
}

std::vector<SettingChange> setting_changes(const RunSpec& first, const RunSpec& second) {
  std::map<std::string, SettingChange> by_key;
  for (const auto& [spec, side] : {std::pair(&first, &SettingChange::first), {&second, &SettingChange::second}}) {
    for (const auto& [key, value] : flattened(*spec)) by_key[key].*side = value;
  }
  std::vector<SettingChange> changes;
  for (const auto& [key, values] : by_key) {
    if (values.first != values.second) changes.push_back({key, values.first, values.second});
  }
  return changes;
}

}  // namespace

std::vector<Text> claim_snapshots(const RunFolder& run) {
  // An owner has claimed them as it began.
  if (owns_its_places(run) || run.has_owner()) return {};
  RunOwner owner(run, run.origin().name);
  return claim_snapshot_places(owner);
}

RunSpec Workbench::Parts::spec_of(const SnapshotInfo& snapshot) const {
  return parse_run_file(snapshot.header.spec, snapshot.path / "manifest", models).spec;
}

RunRecord Workbench::restore(std::string_view run, std::optional<int64_t> step, std::string_view new_name,
                             const Progress& progress, const std::vector<std::string>& changes) {
  const RunFolder source = run_folder(run);
  if (!new_name.empty()) check_run_name(new_name);
  RunOrigin origin = source.origin();
  RunSpec spec = with_changes(parts_->spec_of(source), changes);
  std::vector<Text> notices;
  const SnapshotInfo snapshot = require_snapshot(source, step, progress, notices).info;

  RunRecord record = source.record();
  stop_at(record, snapshot.header, notices);
  if (!changes.empty()) {
    const Family& family = family_of(spec.model);
    const DatasetProfile data = parse_profile(origin.profile);
    spec = resolved_spec(spec, family, data);
    record.total_steps = family.needs(spec, data, {cpu_device()}).total_steps;
    check_not_past_end(record.step, record.total_steps);
  }
  const Draft draft(root(), derived_access(root(), {source.path()}));
  const RunFolder copy(draft.path());
  copy_snapshot(snapshot.path, copy.snapshots());
  fill_draft(copy, spec, record, curve_up_to(source, record.step));
  progress.throw_if_cancelled();
  origin.name = new_name;
  origin.sweep = {};
  return parts_->runs.publish(draft.path(), origin, record.name + "-step-" + std::to_string(record.step)).record();
}

RunRecord Workbench::rewind(std::string_view run, std::optional<int64_t> step, const Progress& progress) {
  const RunFolder folder = run_folder(run);
  RunOwner owner(folder, run);
  // Later snapshots that are out of reach could not be set aside.
  if (!folder.absent_place().empty()) throw Error(*missing_newest(folder));
  std::vector<Text> notices = claim_snapshot_places(owner);
  const SnapshotHeader header = require_snapshot(folder, step, progress, notices).info.header;
  RunRecord record = folder.record();
  stop_at(record, header);
  // The status goes first: if the rest is cut short, the run resumes from one of its snapshots all the same.
  owner.write_record(record);
  record.problem = set_aside_snapshots(folder, header.step);
  if (const std::vector<MetricPoint> curve = curve_up_to(folder, header.step); !curve.empty()) {
    owner.write_points({curve.back()});
  }
  owner.write_record(record);
  return record;
}

RunRecord Workbench::adopt_snapshot(const fs::path& snapshot, std::string_view new_name, const Progress& progress) {
  if (!new_name.empty()) check_run_name(new_name);
  const fs::path place = fs::absolute(snapshot.filename() == "manifest" ? snapshot.parent_path() : snapshot);
  if (std::error_code absent; fs::file_size(place / "manifest", absent) > kMostManifestBytes || absent) {
    throw InputError({snapshot}, TY_TEXT("This is not a snapshot. Give a folder such as step-000000000400."));
  }
  const Draft draft(root(), derived_access(root(), {place}));
  const RunFolder copy(draft.path());
  // Its files are the person's, who may change them, so the run does not link to them.
  SnapshotInfo info = export_snapshot(place, copy.snapshots(), progress);
  info.path = place;
  const SnapshotHeader& header = info.header;
  RunSpec spec = parts_->spec_of(info);
  // The other computer's devices mean nothing here.
  if (spec.devices != "cpu") spec.devices = "auto";
  const DatasetProfile data = header.profile.empty() ? parts_->profile_of(spec.dataset) : parse_profile(header.profile);
  const Family& family = family_of(spec.model);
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
  return parts_->runs.publish(draft.path(), origin, wish).record();
}

fs::path Workbench::copy_snapshot_to(std::string_view run, std::optional<int64_t> step, const fs::path& folder,
                                     const Progress& progress) const {
  const RunFolder source = run_folder(run);
  std::vector<Text> skipped;
  const SnapshotInfo snapshot = require_snapshot(source, step, progress, skipped).info;
  // The name only stands for whatever the folder is to get.
  check_output(folder / "manifest");
  const auto require_room = [&] {
    for (const SnapshotInfo& other : list_snapshots(folder)) {
      if (other.header.step != snapshot.header.step) continue;
      throw InputError({other.path},
                       TY_TEXT("A snapshot of this step is here already. Remove it, or choose another folder."));
    }
  };
  require_room();
  FileSystem& files = FileSystem::real();
  files.create_folders(folder);
  const Draft draft(root(), folder);
  const fs::path made = export_snapshot(snapshot.path, draft.path(), progress).path;
  fs::path copy = folder / made.filename();
  try {
    // A folder is never renamed over one that holds anything, so of two exports only one gets through.
    files.rename(made, copy);
  } catch (const WriteError&) {
    require_room();
    throw;
  }
  files.sync_folder(folder);
  return copy;
}

SnapshotInfo Workbench::find_snapshot(std::string_view run, int64_t step) const {
  return snapshot_at(run_folder(run).all_snapshots(), step);
}

std::vector<Text> Workbench::set_pinned(std::string_view run, int64_t step, bool pinned) {
  const RunFolder folder = run_folder(run);
  std::vector<Text> notices = claim_snapshots(folder);
  // A removal of the run looks for pins under the same lock.
  const WorkspaceLock lock(root());
  pin_snapshot(snapshot_at(folder.all_snapshots(), step).path, pinned);
  return notices;
}

void Workbench::remove_snapshot(std::string_view run, int64_t step, const Progress& progress) {
  const RunFolder folder = run_folder(run);
  claim_snapshots(folder);
  const std::vector<SnapshotInfo> all = folder.all_snapshots();
  const SnapshotInfo& doomed = snapshot_at(all, step);
  require_unpinned(doomed);
  if (doomed.later_format) throw LaterFormat({doomed.path}, doomed.problem);
  // The newest is where the run stands, so only its owner may take that away.
  std::optional<RunOwner> owner;
  if (&doomed == &all.back() && folder.absent_place().empty()) owner.emplace(folder, run);
  const auto heir = std::find_if(all.rbegin(), all.rend(), [&](const SnapshotInfo& other) {
    return &other != &doomed && verify_snapshot(other.path, progress).ok;
  });
  const bool is_last_good = heir == all.rend() && verify_snapshot(doomed.path, progress).ok;
  // Two deletions at once must not each count on the other's snapshot.
  const WorkspaceLock lock(root());
  if (is_last_good || (heir != all.rend() && !is_snapshot(heir->path))) {
    throw InputError(TY_TEXT("This is the run's last good snapshot. To be rid of it, remove the run."));
  }
  require_unpinned(snapshot_at(folder.all_snapshots(), step));
  RunRecord record = folder.record();
  stop_at(record, heir == all.rend() ? SnapshotHeader() : heir->header);
  if (owner) owner->write_record(record);
  delete_snapshot(doomed.path);
}

SnapshotContents Workbench::inspect_snapshot(std::string_view run, std::optional<int64_t> step,
                                             const Progress& progress) const {
  const RunFolder folder = run_folder(run);
  const RunSpec spec = parts_->spec_of(folder);
  std::vector<Text> skipped;
  LoadedSnapshot loaded = require_snapshot(folder, step, progress, skipped);
  return {loaded.info,
          describe_tensors(readable_state(family_of(spec.model), spec, std::move(loaded.state)), progress)};
}

SnapshotComparison Workbench::compare_snapshots(std::string_view first_run, std::optional<int64_t> first_step,
                                                std::string_view second_run, std::optional<int64_t> second_step,
                                                const Progress& progress) const {
  const auto load = [&](std::string_view run, std::optional<int64_t> step) {
    std::vector<Text> skipped;
    LoadedSnapshot loaded = require_snapshot(run_folder(run), step, progress, skipped);
    const RunSpec spec = run_spec(run);
    loaded.state = readable_state(family_of(spec.model), spec, std::move(loaded.state));
    return loaded;
  };
  const LoadedSnapshot first = load(first_run, first_step);
  const LoadedSnapshot second = load(second_run, second_step);
  return {first.info, second.info, setting_changes(parts_->spec_of(first.info), parts_->spec_of(second.info)),
          compare_tensors(first.state, second.state, progress)};
}

fs::path Workbench::redirect_snapshots(const RunFolder& run, const fs::path& folder) {
  if (folder.empty() || folder.string().find('\n') != std::string::npos) {
    throw InputError(TY_TEXT("The folder's path is empty or has a line break. Choose another folder."));
  }
  const RunRecord record = run.record();
  fs::path place = run.snapshots();
  if (!same_file(folder, run.path())) {
    const fs::path parent = fs::absolute(folder).lexically_normal();
    check_output(parent / "manifest");
    place =
        make_snapshot_place(run, parent / fmt::format("{}-{}", run.path().filename().string(), record.created_unix_ms));
  }
  const std::vector<SnapshotInfo> earlier = run.readable_snapshots();
  try_snapshot_folder(place, earlier.empty() ? 0 : earlier.back().bytes);
  if (run.has_owner()) {
    run.send(RunCommand::snapshot, place);
  } else {
    RunOwner(run, record.name).add_snapshot_place(place);
  }
  return place;
}

}  // namespace ty
