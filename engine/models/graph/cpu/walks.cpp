// Memory latency bounds sampling: each step reads an edge, and then where that node's edges are. So all the walks take
// a step together, and each read is prefetched, using a copy of the random words that the step will draw.

#include <utility>

#include "engine/models/graph/cpu/backend.h"

namespace ty::graph {
namespace {

/// It must be inlined, since GCC drops the call of a function that only prefetches.
[[gnu::always_inline]] inline void fetch_negatives(const Sampler& sampler, int64_t number) {
  if (sampler.negative_table == nullptr) return;
  RandomStream random(sampler.seed, kNegativeNodes, number);
  for (int at = 0; at < kNegatives; ++at)
    __builtin_prefetch(&sampler.negative_table[draw(nullptr, sampler.nodes, random.next())]);
}

/// Returns the edge that the walker will most likely try, or null at the start of a walk.
const uint32_t* fetch_edge(const Sampler& sampler, const Sampler::Walker& walker) {
  if (walker.filled == kWalkNodes || walker.here.degree == 0) return nullptr;
  const uint64_t edge = walker.here.first_edge + draw(nullptr, walker.here.degree, RandomStream(walker.random).next());
  if (sampler.edge_tables != nullptr) __builtin_prefetch(&sampler.edge_tables[edge]);
  __builtin_prefetch(&sampler.targets[edge]);
  return &sampler.targets[edge];
}

}  // namespace

void fill_tiles(const Sampler& sampler, int64_t first, std::span<Tile> tiles) {
  std::vector<Sampler::Walker> walkers;
  walkers.reserve(tiles.size());
  for (Tile& tile : tiles) {
    fetch_negatives(sampler, first + 1);
    walkers.push_back(sampler.begin(first++, tile));
  }
  std::vector<const uint32_t*> edges(tiles.size());
  for (bool walking = true; std::exchange(walking, false);) {
    for (size_t at = 0; at < tiles.size(); ++at) edges[at] = fetch_edge(sampler, walkers[at]);
    for (const uint32_t* edge : edges) {
      if (edge != nullptr) __builtin_prefetch(&sampler.offsets[*edge]);
    }
    for (size_t at = 0; at < tiles.size(); ++at) {
      if (walkers[at].filled == kWalkNodes) continue;
      sampler.try_step(walkers[at], tiles[at]);
      walking = true;
    }
  }
}

}  // namespace ty::graph
