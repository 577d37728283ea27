#include "engine/service/snapshots.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/family/capabilities.h"
#include "engine/runner/snapshots.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/comparison.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/data_check.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/restore.h"
#include "engine/snapshot/statistics.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/run_owner.h"
#include "engine/workspace/snapshot_places.h"
#include "engine/workspace/workspace_lock.h"

namespace ty {
namespace {

void require_unpinned(const SnapshotInfo& snapshot) {
  if (snapshot.pinned)
    throw InputError(TY_TEXT("The snapshot at step {0} is pinned. Unpin it first."), snapshot.header.step);
}

/// Makes sure that no other copy of the run shares its snapshots, before one of them is changed. Returns notices.
std::vector<Text> claim_snapshots(const RunFolder& run) {
  // An owner has claimed them as it began.
  if (owns_its_places(run) || run.has_owner()) return {};
  RunOwner owner(run, run.origin().name);
  return claim_snapshot_places(owner);
}

/// Loads a snapshot with its tensors as a person would look at them.
LoadedSnapshot load_readable(const Workspace& workspace, const api::RunRef& run, const Progress& progress) {
  const RunFolder folder = workspace.folder_of(run);
  const RunSpec spec = workspace.spec_of(folder);
  std::vector<Text> skipped;
  LoadedSnapshot loaded = require_snapshot(folder, step_of(run), progress, skipped);
  loaded.state = readable_state(workspace.family_of(spec), spec, std::move(loaded.state));
  return loaded;
}

api::Snapshot snapshot_message(const SnapshotInfo& snapshot) { return to_message(std::vector{snapshot}).snapshots(0); }

void put_setting_changes(FlatSpec first, FlatSpec second, api::SnapshotComparison& comparison) {
  for (const auto& entry : second) first.try_emplace(entry.first);
  for (const auto& [key, value] : first) {
    if (value == second[key]) continue;
    api::SnapshotComparison::SettingChange& change = *comparison.add_settings();
    change.set_key(key);
    change.set_first(value);
    change.set_second(second[key]);
  }
}

std::vector<SnapshotInfo> verify_each(const std::vector<SnapshotInfo>& snapshots, const Progress& progress) {
  std::vector<SnapshotInfo> results;
  for (double done = 0; const SnapshotInfo& snapshot : snapshots) {
    const auto overall = [&](const Text& stage, double fraction) {
      progress.report(stage, (done + fraction) / static_cast<double>(snapshots.size()));
    };
    SnapshotInfo result = verify_snapshot(snapshot.path, {progress.stop, overall});
    // One that the run's owner has pruned meanwhile is not damaged.
    if (result.ok || fs::exists(snapshot.path)) results.push_back(std::move(result));
    ++done;
  }
  return results;
}

}  // namespace

api::SnapshotList SnapshotService::list(const api::RunRef& run, const Call& call) const {
  const RunFolder folder = backend().workspace(call).folder_of(run);
  if (const std::optional<Error> missing = missing_newest(folder)) call.notify(Text::of(*missing));
  return to_message(folder.all_snapshots());
}

api::Verification SnapshotService::verify(const api::RunRef& run, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(run);
  const std::optional<Error> missing = missing_newest(folder);
  if (missing) call.notify(Text::of(*missing));
  std::vector<SnapshotInfo> snapshots = folder.all_snapshots();
  std::erase_if(snapshots, [&](const SnapshotInfo& one) { return run.has_step() && one.header.step != run.step(); });
  snapshots = verify_each(snapshots, call);
  if (run.has_step() && snapshots.empty()) {
    throw InputError(TY_TEXT("This run has no snapshot at step {0}. See trainyard-cli snapshots list."), run.step());
  }
  api::Verification result;
  *result.mutable_snapshots() = to_message(snapshots).snapshots();
  result.set_ok(std::ranges::all_of(snapshots, &SnapshotInfo::ok) && (run.has_step() || !missing));
  DataCheck data;
  try {
    data = check_data(workspace, folder, call);
  } catch (const WriteError& failure) {
    data = {SourceState::missing, {TY_TEXT("The run's data could not be checked. {0}"), failure}};
  }
  if (data.state != SourceState::missing) result.set_data_matches(data.state == SourceState::unchanged);
  if (!data.reason.empty()) *result.mutable_data_problem() = to_message(data.reason);
  return result;
}

api::SnapshotContents SnapshotService::inspect(const api::RunRef& snapshot, const Call& call) const {
  // In the order of the enumeration.
  constexpr std::array kTypeNames = {"float32", "uint8", "uint32", "uint64"};
  const LoadedSnapshot loaded = load_readable(backend().workspace(call), snapshot, call);
  api::SnapshotContents contents;
  *contents.mutable_snapshot() = snapshot_message(loaded.info);
  for (const auto& [info, found] : describe_tensors(loaded.state, call)) {
    api::SnapshotContents::Tensor& tensor = *contents.add_tensors();
    tensor.set_name(info.name);
    add_all(tensor.mutable_shape(), info.shape);
    tensor.set_bytes(info.bytes);
    tensor.set_type(kTypeNames.at(static_cast<size_t>(info.type)));
    if (!found) continue;
    api::SnapshotContents::Statistics& statistics = *tensor.mutable_statistics();
    statistics.set_min(found->min);
    statistics.set_max(found->max);
    statistics.set_mean(found->mean);
    statistics.set_deviation(found->deviation);
    statistics.set_zeros(found->zeros);
    add_all(statistics.mutable_histogram(), found->histogram);
  }
  return contents;
}

api::SnapshotComparison SnapshotService::compare(const api::SnapshotPair& pair, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const LoadedSnapshot first = load_readable(workspace, pair.first(), call);
  const LoadedSnapshot second = load_readable(workspace, pair.second(), call);
  api::SnapshotComparison comparison;
  *comparison.mutable_first() = snapshot_message(first.info);
  *comparison.mutable_second() = snapshot_message(second.info);
  put_setting_changes(flattened(workspace.spec_of(first.info)), flattened(workspace.spec_of(second.info)), comparison);
  for (const auto& [name, kind, distance] : compare_tensors(first.state, second.state, call)) {
    api::SnapshotComparison::TensorChange& tensor = *comparison.add_tensors();
    tensor.set_name(name);
    static_assert(api::SnapshotComparison::TensorChange::ONLY_SECOND ==
                  static_cast<int>(TensorChange::Kind::only_second));
    tensor.set_change(static_cast<api::SnapshotComparison::TensorChange::Change>(kind));
    if (!distance) continue;
    tensor.mutable_distance()->set_relative(distance->relative);
    tensor.mutable_distance()->set_largest(distance->largest);
    if (distance->cosine) tensor.mutable_distance()->set_cosine(*distance->cosine);
  }
  return comparison;
}

api::Run SnapshotService::restore(const api::RestoreRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  if (request.has_folder())
    return to_message(adopt_snapshot(workspace, request.folder(), request.name(), call), workspace.models);
  return to_message(request.in_place() ? rewind_run(workspace.folder_of(request.run()), request.run(), call)
                                       : branch_run(workspace, request, call),
                    workspace.models);
}

void SnapshotService::pin(const api::PinRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(request.run());
  call.notify(claim_snapshots(folder));
  // A removal of the run looks for pins under the same lock.
  const WorkspaceLock lock(workspace.root);
  pin_snapshot(snapshot_at(folder.all_snapshots(), request.run().step()).path, request.pinned());
}

void SnapshotService::remove(const api::RunRef& snapshot, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(snapshot);
  const int64_t step = snapshot.step();
  claim_snapshots(folder);
  const std::vector<SnapshotInfo> all = folder.all_snapshots();
  const SnapshotInfo& doomed = snapshot_at(all, step);
  require_unpinned(doomed);
  if (doomed.later_format) throw LaterFormat({doomed.path}, doomed.problem);
  // The newest is where the run stands, so only its owner may take that away.
  std::optional<RunOwner> owner;
  if (&doomed == &all.back() && folder.absent_place().empty()) owner.emplace(folder, snapshot.name());
  const auto heir = std::find_if(all.rbegin(), all.rend(), [&](const SnapshotInfo& other) {
    return &other != &doomed && verify_snapshot(other.path, call).ok;
  });
  const bool is_last_good = heir == all.rend() && verify_snapshot(doomed.path, call).ok;
  // Two deletions at once must not each count on the other's snapshot.
  const WorkspaceLock lock(workspace.root);
  if (is_last_good || (heir != all.rend() && !is_snapshot(heir->path))) {
    throw InputError(TY_TEXT("This is the run's last good snapshot. To be rid of it, remove the run."));
  }
  require_unpinned(snapshot_at(folder.all_snapshots(), step));
  if (owner) {
    RunRecord record = folder.record();
    stop_at(record, heir == all.rend() ? SnapshotHeader() : heir->header);
    owner->write_record(record);
  }
  delete_snapshot(doomed.path);
}

api::Files SnapshotService::copy_to(const api::FolderRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder source = workspace.folder_of(request.run());
  const fs::path folder = request.folder();
  std::vector<Text> skipped;
  const SnapshotInfo snapshot = require_snapshot(source, step_of(request.run()), call, skipped).info;
  // The name only stands for whatever the folder is to get.
  check_output(workspace, folder / "manifest");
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
  const Draft draft(workspace.root, folder);
  const fs::path made = export_snapshot(snapshot.path, draft.path(), call).path;
  const fs::path copy = folder / made.filename();
  try {
    // A folder is never renamed over one that holds anything, so of two exports only one gets through.
    files.rename(made, copy);
  } catch (const WriteError&) {
    require_room();
    throw;
  }
  files.sync_folder(folder);
  return to_message(ExportResult{{copy}}, call, snapshot.header.step);
}

api::Value SnapshotService::redirect(const api::FolderRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder run = workspace.folder_of(request.run());
  const fs::path folder = request.folder();
  if (folder.empty() || folder.string().find('\n') != std::string::npos) {
    throw InputError(TY_TEXT("The folder's path is empty or has a line break. Choose another folder."));
  }
  const RunRecord record = run.record();
  fs::path place = run.snapshots();
  if (!same_file(folder, run.path())) {
    const fs::path parent = fs::absolute(folder).lexically_normal();
    check_output(workspace, parent / "manifest");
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
  return value_of(place.native());
}

}  // namespace ty
