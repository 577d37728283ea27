#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/data/graph.h"
#include "engine/models/graph/sampler.h"

namespace ty::graph {

struct WalkOptions {
  uint64_t seed = 0;
  bool directed = false;
  /// LINE samples edges, so its walks start where the weight is. Other walks start at every node alike.
  bool start_by_weight = false;
  double p = 1;
  double q = 1;
  int window = 1;
  int walk_length = kWalkNodes;
  double negative_exponent = 0.75;
};

/// A graph made ready for walking, in host memory. Its size is linear in the nodes and edges.
struct TrainingGraph {
  /// Leaves out the `held_out` pairs, in both directions, and edges of weight 0. Throws InputError if none is left.
  TrainingGraph(const Graph& graph, std::span<const uint32_t> held_out, const WalkOptions& walk_options);

  int64_t nodes() const { return std::ssize(frequency); }
  int64_t bytes() const {
    const size_t columns = edge_tables.size() + start_table.size() + negative_table.size();
    return static_cast<int64_t>(columns * sizeof(AliasSlot) + std::span(offsets).size_bytes() +
                                std::span(targets).size_bytes() + std::span(frequency).size_bytes());
  }
  /// Returns a sampler that reads these arrays.
  Sampler sampler() const;

  WalkOptions options;
  std::vector<uint64_t> offsets;
  std::vector<uint32_t> targets;
  std::vector<AliasSlot> edge_tables;
  std::vector<AliasSlot> start_table;
  std::vector<AliasSlot> negative_table;
  std::vector<float> frequency;  ///< The mean number of times that each node appears in a tile.
  double pairs_per_tile = 0;     ///< It is exact if no walk reaches a dead end, and else the mean of a sample.
};

}  // namespace ty::graph
