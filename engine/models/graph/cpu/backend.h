#pragma once

#include "engine/models/graph/backend.h"

namespace ty::graph {

std::unique_ptr<Backend> make_cpu_backend(const Job& job);
std::unique_ptr<BlockSlots> make_cpu_slots(const Job& job);

/// Samples the tiles from number `first` on. Their walks advance together, so that their reads overlap.
void fill_tiles(const Sampler& sampler, int64_t first, std::span<Tile> tiles);
/// Returns the job's rule, with no more tiles in flight than the rank has threads.
UpdateRule cpu_rule(const Job& job);

}  // namespace ty::graph
