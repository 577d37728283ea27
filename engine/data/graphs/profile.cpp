#include "engine/data/graphs/profile.h"

#include <algorithm>
#include <atomic>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/sizes.h"

namespace ty::data {
namespace {

uint64_t degree(const Adjacency& rows, int64_t node) { return rows.offsets[node + 1] - rows.offsets[node]; }

/// Each degree up to 64 is a point. Beyond, a point is the mean over a range that grows, to suit a logarithmic axis.
int64_t count_duplicates(const Graph& graph, const WrittenEdges& written) {
  const Adjacency& rows = graph.out_edges;
  if (graph.direction != Direction::undirected) return written.out_entries - std::ssize(rows.targets);
  int64_t looped_nodes = 0;
  for (int64_t node = 0; node < graph.nodes() && written.self_loops > 0; ++node) {
    if (std::ranges::binary_search(rows.targets.subspan(rows.offsets[node], degree(rows, node)), node)) ++looped_nodes;
  }
  return graph.edges - (std::ssize(rows.targets) + looped_nodes) / 2;
}

}  // namespace

Distribution degree_distribution(const std::vector<int64_t>& nodes_of_degree) {
  Distribution plot{TY_TEXT("Degree"), TY_TEXT("Nodes")};
  for (size_t low = 1, high = 0; low < nodes_of_degree.size(); low = high) {
    high = std::min(nodes_of_degree.size(), low + (low < 64 ? 1 : low / 16));
    double nodes = 0;
    double degrees = 0;
    for (size_t value = low; value < high; ++value) {
      nodes += nodes_of_degree[value];
      degrees += static_cast<double>(nodes_of_degree[value]) * value;
    }
    if (nodes == 0) continue;
    plot.x.push_back(degrees / nodes);
    plot.y.push_back(nodes / (high - low));
  }
  return plot;
}

WrittenEdges count_written(const ParsedGraph& parsed) {
  std::atomic<int64_t> self_loops = 0;
  std::atomic<int64_t> out_entries = 0;
  parallel_for(std::ssize(parsed.blocks), 1, [&](int64_t index, int64_t) {
    const EdgeBlock& block = parsed.blocks[index];
    const int64_t loops = std::ranges::count_if(block.edges, [](Edge edge) { return edge.source == edge.target; });
    self_loops += loops;
    out_entries += block.undirected ? 2 * std::ssize(block.edges) - loops : std::ssize(block.edges);
  });
  return {self_loops, out_entries};
}

DatasetProfile profile_graph(const Graph& graph, const WrittenEdges& written) {
  std::vector<int64_t> nodes_of_degree(1);
  int64_t dead_ends = 0;
  for (int64_t node = 0; node < graph.nodes(); ++node) {
    const uint64_t neighbours = degree(graph.both_ways, node);
    if (neighbours >= nodes_of_degree.size()) {
      make_room(nodes_of_degree, neighbours + 1 - nodes_of_degree.size());
      nodes_of_degree.resize(neighbours + 1);
    }
    ++nodes_of_degree[neighbours];
    if (neighbours > 0 && degree(graph.out_edges, node) == 0) ++dead_ends;
  }
  const int64_t duplicates = count_duplicates(graph, written);
  const bool directed = graph.direction == Direction::directed;
  const bool weighted = !graph.both_ways.weights.empty() || !graph.out_edges.weights.empty();

  DatasetProfile profile{.distribution = degree_distribution(nodes_of_degree)};
  profile.set_sizes(GraphSizes{.nodes = graph.nodes(),
                               .edges = graph.edges,
                               .self_loops = written.self_loops,
                               .duplicates = duplicates,
                               .dead_ends = dead_ends,
                               .isolated_nodes = nodes_of_degree[0],
                               .max_degree = std::ssize(nodes_of_degree) - 1,
                               .out_entries = std::ssize(graph.out_edges.targets),
                               .both_ways_entries = std::ssize(graph.both_ways.targets),
                               .weighted = weighted,
                               .directed = directed});
  const auto warn = [&](Pattern pattern, int64_t count) {
    if (count > 0) profile.warnings.emplace_back(pattern, count);
  };
  warn(TY_TEXT("Self-loops: {0}. These edges lead from a node to itself, and are kept."), written.self_loops);
  warn(TY_TEXT("Duplicates: {0}. A repeated edge adds its weight to the first."), duplicates);
  warn(directed
           ? TY_TEXT("Dead ends: {0}. No edge leaves these nodes, so walks end there.")
           : TY_TEXT(
                 "Dead ends: {0}. No edge leaves these nodes, which matters only if you train the graph as directed."),
       dead_ends);
  warn(TY_TEXT("Isolated nodes: {0}. They have no edges, so their vectors learn nothing."), nodes_of_degree[0]);
  return profile;
}

}  // namespace ty::data
