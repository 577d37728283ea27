#pragma once

#include "engine/family/family.h"

namespace ty::graph {

/// As Family::read_graphvite(), for the applications "graph" and "word graph".
bool read_graphvite_keys(GraphViteFile& file, RunSpec& spec);

}  // namespace ty::graph
