#pragma once

#include "engine/data/dataset.h"
#include "engine/family/spec.h"

namespace ty::gnn {

/// Gives every automatic setting its value. Throws InputError.
void resolve_settings(RunSpec& spec, const DatasetProfile& graph);

}  // namespace ty::gnn
