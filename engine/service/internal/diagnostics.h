#pragma once

#include <string>

#include "engine/service/internal/workspace.h"

namespace ty {

/// Describes the release, the system, the devices, the modules and the latest failures. It may block.
std::string diagnostics_text(const Workspace& workspace);

}  // namespace ty
