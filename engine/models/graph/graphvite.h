#pragma once

#include "engine/family/capabilities.h"

namespace ty::graph {

/// Implements GraphViteReader::read_graphvite() for the applications "graph" and "word graph".
bool read_graphvite_keys(GraphViteFile& file, RunSpec& spec);

}  // namespace ty::graph
