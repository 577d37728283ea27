#pragma once

#include "engine/models/graph/backend.h"

namespace ty::graph {

std::unique_ptr<Backend> make_cpu_backend(const Job& job);
std::unique_ptr<BlockSlots> make_cpu_slots(const Job& job);

/// Walks them side by side, so that their reads overlap.
void fill_tiles(const Sampler& sampler, int64_t first, std::span<Tile> tiles);
/// With as many tiles at once as a rank has threads.
UpdateRule cpu_rule(const Job& job);

}  // namespace ty::graph
