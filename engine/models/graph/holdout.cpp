#include "engine/models/graph/holdout.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "engine/models/graph/tile.h"

namespace ty::graph {
namespace {

bool links_two_nodes(const Adjacency& adjacency, uint32_t source, uint64_t entry) {
  return adjacency.targets[entry] != source && (adjacency.weights.empty() || adjacency.weights[entry] > 0);
}

}  // namespace

Pairs hold_out_edges(const Graph& graph, int64_t count, uint64_t seed) {
  const Adjacency& adjacency = graph.both_ways;
  std::unordered_map<uint32_t, int64_t> links_left;
  const auto links_of = [&](uint32_t node) -> int64_t& {
    const auto [found, is_new] = links_left.try_emplace(node, 0);
    for (uint64_t entry = adjacency.offsets[node]; is_new && entry < adjacency.offsets[node + 1]; ++entry) {
      found->second += links_two_nodes(adjacency, node, entry) ? 1 : 0;
    }
    return found->second;
  };

  Pairs edges;
  if (adjacency.targets.empty()) return edges;
  std::unordered_set<uint64_t> taken;
  // A tree has few edges to spare, so the search is bounded.
  for (int64_t trial = 0; trial < 8 * count && std::ssize(taken) < count; ++trial) {
    const RandomWords words = RandomStream(seed, kHoldout, trial).next();
    const uint64_t entry = (uint64_t{words.a} << 32 | words.b) % adjacency.targets.size();
    const auto source =
        static_cast<uint32_t>(std::ranges::upper_bound(adjacency.offsets, entry) - adjacency.offsets.begin() - 1);
    const uint32_t target = adjacency.targets[entry];
    if (!links_two_nodes(adjacency, source, entry) || links_of(source) < 2 || links_of(target) < 2) continue;
    if (!taken.insert(pair_key(source, target)).second) continue;
    --links_of(source);
    --links_of(target);
    edges.insert(edges.end(), {source, target});
  }
  return edges;
}

Pairs draw_non_edges(std::span<const uint32_t> edges, uint64_t seed,
                     const std::function<bool(uint32_t, uint32_t)>& is_edge) {
  const auto count = static_cast<uint32_t>(edges.size() / 2);
  Pairs pairs;
  for (uint64_t trial = 0; trial < uint64_t{4} * count; ++trial) {
    const RandomWords words = RandomStream(seed, kNonEdges, trial).next();
    const uint32_t source = edges[trial / 4 * 2];
    const uint32_t target = edges[size_t{2} * index_below(words.a, words.b, count) + 1];
    if (source != target && !is_edge(source, target)) pairs.insert(pairs.end(), {source, target});
  }
  return pairs;
}

bool has_edge(const Adjacency& adjacency, uint32_t source, uint32_t target) {
  const uint32_t* targets = adjacency.targets.data();
  return std::binary_search(targets + adjacency.offsets[source], targets + adjacency.offsets[source + 1], target);
}

}  // namespace ty::graph
