#pragma once

#include <string>

#include "engine/core/files.h"
#include "engine/service/runs.pb.h"

namespace ty {

/// Returns a shell script that trains the run on several machines, from its newest snapshot. Throws InputError.
std::string launch_script(const fs::path& workspace, const api::ScriptRequest& launch);

}  // namespace ty
