#pragma once

#include <string>

#include "engine/service/internal/workspace.h"
#include "engine/service/runs.pb.h"

namespace ty {

/// Returns a shell script that trains the run on several machines, from its newest snapshot. Throws InputError.
std::string launch_script(const Workspace& workspace, const api::ScriptRequest& launch);

}  // namespace ty
