#include "engine/models/graph/training_graph.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/models/graph/alias.h"
#include "engine/models/graph/holdout.h"

namespace ty::graph {
namespace {

constexpr int64_t kNodesPerTask = 4096;

/// Visits the edges that training may walk on.
class EdgeFilter {
 public:
  EdgeFilter(const Adjacency& adjacency, std::span<const uint32_t> held_out)
      : adjacency_(adjacency), is_held_(held_out.empty() ? 0 : adjacency.targets.size()) {
    const uint32_t* targets = adjacency.targets.data();
    for (size_t at = 0; at < held_out.size(); ++at) {
      const uint32_t* end = targets + adjacency.offsets[held_out[at] + 1];
      const uint32_t* found = std::lower_bound(targets + adjacency.offsets[held_out[at]], end, held_out[at ^ 1]);
      if (found != end && *found == held_out[at ^ 1]) is_held_[found - targets] = true;
    }
  }

  template <class Visit>
  void each_edge(int64_t node, Visit visit) const {
    for (uint64_t entry = adjacency_.offsets[node]; entry < adjacency_.offsets[node + 1]; ++entry) {
      const float weight = adjacency_.weights.empty() ? 1 : adjacency_.weights[entry];
      if (weight > 0 && (is_held_.empty() || !is_held_[entry])) visit(adjacency_.targets[entry], weight);
    }
  }

 private:
  Adjacency adjacency_;
  std::vector<bool> is_held_;
};

/// Copies the edges, with their alias tables, and returns the weight that leaves each node.
std::vector<double> copy_edges(const Adjacency& adjacency, std::span<const uint32_t> held_out, TrainingGraph& into) {
  const EdgeFilter filter(adjacency, held_out);
  const int64_t nodes = std::ssize(adjacency.offsets) - 1;
  std::vector<double> strengths(nodes);
  into.offsets.resize(nodes + 1);
  parallel_for(nodes, kNodesPerTask, [&](int64_t begin, int64_t end) {
    for (int64_t node = begin; node < end; ++node) {
      filter.each_edge(node, [&](uint32_t, float weight) {
        ++into.offsets[node + 1];
        strengths[node] += weight;
      });
    }
  });
  std::partial_sum(into.offsets.begin(), into.offsets.end(), into.offsets.begin());
  into.targets.resize(into.offsets.back());
  into.edge_tables.resize(adjacency.weights.empty() ? 0 : into.targets.size());
  parallel_for(nodes, kNodesPerTask, [&](int64_t begin, int64_t end) {
    AliasBuilder builder;
    std::vector<float> weights;
    for (int64_t node = begin; node < end; ++node) {
      uint64_t entry = into.offsets[node];
      weights.clear();
      filter.each_edge(node, [&](uint32_t target, float weight) {
        into.targets[entry++] = target;
        if (!into.edge_tables.empty()) weights.push_back(weight);
      });
      if (!weights.empty())
        builder.build(weights, std::span(into.edge_tables).subspan(into.offsets[node], weights.size()));
    }
  });
  return strengths;
}

/// Sums the weights of each node's edges, in either direction.
std::vector<double> total_strengths(const Graph& graph) {
  const EdgeFilter filter(graph.both_ways, {});
  std::vector<double> strengths(graph.nodes());
  parallel_for(graph.nodes(), kNodesPerTask, [&](int64_t begin, int64_t end) {
    for (int64_t node = begin; node < end; ++node) {
      filter.each_edge(node, [&](uint32_t, float weight) { strengths[node] += weight; });
    }
  });
  return strengths;
}

/// Raises each positive strength to the power `exponent`, and scales the results so that they sum to 1.
std::vector<float> shares(const std::vector<double>& strengths, double exponent) {
  const double largest = std::ranges::max(strengths);
  std::vector<float> result(strengths.size());
  parallel_for(std::ssize(result), 16 * kNodesPerTask, [&](int64_t begin, int64_t end) {
    for (int64_t node = begin; node < end; ++node) {
      result[node] = strengths[node] > 0 ? static_cast<float>(std::pow(strengths[node] / largest, exponent)) : 0;
    }
  });
  const double sum = std::accumulate(result.begin(), result.end(), 0.0);
  for (float& share : result) share = static_cast<float>(share / sum);
  return result;
}

/// Corrects the frequencies and the pairs per tile from a sample of tiles. Direction, p and q can make a node far more
/// frequent than its degree suggests, and dead ends cut pairs from a tile.
void measure_tiles(TrainingGraph& graph) {
  constexpr int64_t kTiles = 4096;
  constexpr int kFewestSightings = 8;
  std::vector<Tile> tiles(kTiles);
  const Sampler sampler = graph.sampler();
  parallel_for(kTiles, 256, [&](int64_t begin, int64_t end) {
    for (int64_t number = begin; number < end; ++number) sampler.fill(number, tiles[number]);
  });
  int64_t pairs = 0;
  std::vector<uint32_t> counts(graph.nodes());
  for (const Tile& tile : tiles) {
    for (const uint32_t node : tile.nodes) ++counts[node];
    for (int at = 0; at < kWalkNodes; ++at) pairs += std::popcount(window_mask(tile.starts, at, graph.options.window));
  }
  graph.pairs_per_tile = static_cast<double>(pairs) / kTiles;
  for (int64_t node = 0; node < graph.nodes(); ++node) {
    if (counts[node] < kFewestSightings) continue;
    graph.frequency[node] = std::max(graph.frequency[node], static_cast<float>(counts[node]) / kTiles);
  }
}

}  // namespace

TrainingGraph::TrainingGraph(const Graph& graph, std::span<const uint32_t> held_out, const WalkOptions& walk_options)
    : options(walk_options) {
  const std::vector<double> leaving = copy_edges(options.directed ? graph.out_edges : graph.both_ways, held_out, *this);
  if (targets.empty()) {
    throw InputError(TY_TEXT("The graph has no edge with a weight above 0. Check which column holds the weights."));
  }
  const std::vector<double> strengths = options.directed ? total_strengths(graph) : leaving;
  const std::vector<float> negative_shares = shares(strengths, options.negative_exponent);
  on_threads(3, [&](int job) {
    if (job == 0) {
      negative_table.resize(graph.nodes());
      AliasBuilder().build(negative_shares, negative_table);
    } else if (job == 1) {
      start_table.resize(graph.nodes());
      AliasBuilder().build(shares(leaving, options.start_by_weight ? 1 : 0), start_table);
    } else {
      frequency = shares(strengths, 1);
      for (int64_t node = 0; node < graph.nodes(); ++node) {
        frequency[node] = kWalkNodes * frequency[node] + kNegatives * negative_shares[node];
      }
    }
  });
  measure_tiles(*this);
}

Sampler TrainingGraph::sampler() const {
  const double most = std::max({1 / options.p, 1.0, 1 / options.q});
  return {.seed = options.seed,
          .nodes = static_cast<uint32_t>(nodes()),
          .offsets = offsets.data(),
          .targets = targets.data(),
          .edge_tables = edge_tables.empty() ? nullptr : edge_tables.data(),
          .start_table = start_table.data(),
          .negative_table = negative_table.data(),
          .accept_back = static_cast<float>(1 / options.p / most),
          .accept_near = static_cast<float>(1 / most),
          .accept_away = static_cast<float>(1 / options.q / most),
          .walk_length = options.walk_length};
}

}  // namespace ty::graph
