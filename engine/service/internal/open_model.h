#pragma once

#include "engine/service/internal/workspace.h"

namespace ty {

/// As Workspace::open_model(), with a notice if the newest good snapshot is not from the run's end.
inline OpenedModel open_for_use(const Workspace& workspace, const RunFolder& folder, const api::RunRef& run,
                                const Call& call) {
  OpenedModel opened = workspace.open_model(folder, step_of(run), call);
  if (const int64_t total_steps = folder.record().total_steps; !run.has_step() && opened.header.step < total_steps) {
    call.notify({TY_TEXT("The newest good snapshot is from step {0} of {1}."), opened.header.step, total_steps});
  }
  return opened;
}

}  // namespace ty
