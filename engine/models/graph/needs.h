#pragma once

#include "engine/run/family.h"

namespace ty::graph {

Needs graph_needs(const RunSpec& spec, const DatasetProfile& data, const Placement& placement);

}  // namespace ty::graph
