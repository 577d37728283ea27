#pragma once

#include "engine/data/graph.h"

namespace ty {

inline constexpr uint32_t kGroupNodes = 500;

/// Groups of kGroupNodes with hubs, which hold four in five of the edges. The nodes of a group lie far apart in the
/// tables. It needs two groups, and a mean degree of at most 200.
Graph planted_graph(uint32_t nodes, int64_t edges);

}  // namespace ty
