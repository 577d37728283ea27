#include "engine/data/graphs/cache.h"

#include "engine/data/array_cache.h"

namespace ty::data {

std::string write_graph_cache(const Graph& graph, const fs::path& file, const Progress& progress) {
  const Adjacency out = graph.direction == Direction::undirected ? Adjacency{} : graph.out_edges;
  return write_array_cache(
      kGraphMark,
      {static_cast<uint32_t>(graph.direction),
       static_cast<uint64_t>(graph.edges),
       {as_bytes(graph.names.offsets), as_bytes(graph.names.text), as_bytes(graph.both_ways.offsets),
        as_bytes(graph.both_ways.targets), as_bytes(graph.both_ways.weights), as_bytes(out.offsets),
        as_bytes(out.targets), as_bytes(out.weights)}},
      file, progress);
}

Graph map_graph_cache(const fs::path& file) {
  const CachedArrays cached = map_array_cache(kGraphMark, file);
  const auto adjacency = [&](size_t first) {
    return Adjacency{cached.at<uint64_t>(first), cached.at<uint32_t>(first + 1), cached.at<float>(first + 2)};
  };
  const auto direction = static_cast<Direction>(cached.variant);
  return {.names = {cached.at<uint64_t>(0), cached.at<char>(1)},
          .edges = static_cast<int64_t>(cached.count),
          .direction = direction,
          .out_edges = adjacency(direction == Direction::undirected ? 2 : 5),
          .both_ways = adjacency(2),
          .owner = cached.owner};
}

}  // namespace ty::data
