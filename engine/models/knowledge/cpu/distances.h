#pragma once

#include "engine/models/knowledge/backend.h"

namespace ty::knowledge {

/// On all cores.
void cpu_distances(const Distances& op);

}  // namespace ty::knowledge
