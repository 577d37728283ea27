#include "engine/service/internal/open_model.h"

namespace ty {

OpenedModel open_for_use(const Workspace& workspace, const RunFolder& folder, const api::RunRef& run,
                         const Call& call) {
  OpenedModel opened = workspace.open_model(folder, step_of(run), call);
  if (const int64_t total_steps = folder.record().total_steps; !run.has_step() && opened.header.step < total_steps) {
    call.notify({TY_TEXT("The newest good snapshot is from step {0} of {1}."), opened.header.step, total_steps});
  }
  return opened;
}

std::shared_ptr<const OpenedModel> kept_model(Backend& backend, const api::RunRef& run, const Call& call) {
  const Workspace& workspace = backend.workspace(call);
  const RunFolder folder = workspace.folder_of(run);
  const std::vector<SnapshotInfo> snapshots = folder.readable_snapshots();
  if (snapshots.empty() || run.has_step())
    return std::make_shared<OpenedModel>(open_for_use(workspace, folder, run, call));
  const std::pair newest(snapshots.back().path, snapshots.back().created_unix_ms);
  Backend::KeptModel kept = backend.kept_model.with(std::identity());
  if (!kept.opened || kept.newest != newest) {
    kept = {newest, std::make_shared<OpenedModel>(open_for_use(workspace, folder, run, call))};
    backend.kept_model.with([&](Backend::KeptModel& place) { place = kept; });
  }
  return kept.opened;
}

}  // namespace ty
