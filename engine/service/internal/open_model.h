#pragma once

#include "engine/service/internal/backend.h"

namespace ty {

/// As Workspace::open_model(), with a notice if the newest good snapshot is not from the run's end.
OpenedModel open_for_use(const Workspace& workspace, const RunFolder& folder, const api::RunRef& run, const Call& call);

/// Does the same, and keeps the model in the backend for the next call, until the run has a newer snapshot.
std::shared_ptr<const OpenedModel> kept_model(Backend& backend, const api::RunRef& run, const Call& call);

}  // namespace ty
