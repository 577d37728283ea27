#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/data/graph.h"

namespace ty::graph {

/// Pairs of nodes, flat: source, target, source, target ...
using Pairs = std::vector<uint32_t>;

/// Draws up to `count` edges to keep from training. None is a self-loop, has weight 0, or is the last edge of a node.
Pairs hold_out_edges(const Graph& graph, int64_t count, uint64_t seed);

/// Draws about four negative pairs for each edge, by joining the source of one edge to the target of another. Their
/// nodes have the same degrees as those of the edges, so degree alone cannot tell the two apart.
Pairs draw_non_edges(std::span<const uint32_t> edges, uint64_t seed,
                     const std::function<bool(uint32_t, uint32_t)>& is_edge);

bool has_edge(const Adjacency& adjacency, uint32_t source, uint32_t target);

/// The key is the same for both orders of the nodes.
inline uint64_t pair_key(uint32_t one, uint32_t other) {
  return one < other ? uint64_t{one} << 32 | other : uint64_t{other} << 32 | one;
}

}  // namespace ty::graph
