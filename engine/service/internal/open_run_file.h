#pragma once

#include "engine/service/internal/workspace.h"
#include "engine/service/plans.pb.h"

namespace ty {

/// Does what PlanService::open() says. The spec's data is a dataset of the catalog, or a source that is there.
api::RunSpec open_run_file(const Workspace& workspace, const api::OpenRequest& request, const Call& call);

}  // namespace ty
