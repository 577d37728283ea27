#pragma once

#include "engine/data/graphs/edges.h"
#include "engine/data/graphs/shared_names.h"

namespace ty::data {

/// Turns the tokens in `blocks` into node numbers, in order of first appearance. Integer tokens are below `integers`.
ParsedGraph number_nodes(std::vector<EdgeBlock> blocks, uint32_t integers, const SharedNames& names,
                         const Progress& progress);

}  // namespace ty::data
