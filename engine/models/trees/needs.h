#pragma once

#include "engine/family/family.h"

namespace ty::trees {

/// The result's `blocks` is 1 if the quantised table goes into external memory.
Needs tree_needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement);

}  // namespace ty::trees
