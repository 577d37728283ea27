#pragma once

#include "engine/models/knowledge/backend.h"

namespace ty::knowledge {

/// Computes the distances, or the gradients at `a`, on all cores.
void cpu_distances(const Distances& op);

}  // namespace ty::knowledge
