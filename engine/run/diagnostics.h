#pragma once

#include <string>

#include "engine/run/workbench.h"

namespace ty {

/// For a bug report, in English: the release, the system, the devices, the modules and the latest failures. It holds
/// no data, and the home folder stands as "~". It may block.
std::string diagnostics_text(Workbench& workbench);

}  // namespace ty
