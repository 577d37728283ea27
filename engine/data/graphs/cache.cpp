#include "engine/data/graphs/cache.h"

#include "engine/data/array_cache.h"
#include "engine/data/graphs/node_table.h"
#include "engine/data/tables/cache.h"

namespace ty::data {
namespace {

/// With this flag beside the direction, the first array also holds the names' text, and the second is the table.
constexpr uint32_t kNodeTableFlag = 0x100;

}  // namespace

std::string write_graph_cache(const Graph& graph, const fs::path& file, const Progress& progress, Bytes node_table) {
  const Adjacency out = graph.direction == Direction::undirected ? Adjacency{} : graph.out_edges;
  CachedArrays contents{static_cast<uint32_t>(graph.direction),
                        static_cast<uint64_t>(graph.edges),
                        {as_bytes(graph.names.offsets), as_bytes(graph.names.text), as_bytes(graph.both_ways.offsets),
                         as_bytes(graph.both_ways.targets), as_bytes(graph.both_ways.weights), as_bytes(out.offsets),
                         as_bytes(out.targets), as_bytes(out.weights)}};
  std::vector<std::byte> names;
  if (!node_table.empty()) {
    for (const Bytes part : {contents.arrays[0], contents.arrays[1]})
      names.insert(names.end(), part.begin(), part.end());
    contents.variant |= kNodeTableFlag;
    contents.arrays[0] = names;
    contents.arrays[1] = node_table;
  }
  return write_array_cache(kGraphMark, contents, file, progress);
}

Graph map_graph_cache(const fs::path& file) {
  const CachedArrays cached = map_array_cache(kGraphMark, file);
  const auto adjacency = [&](size_t first) {
    return Adjacency{cached.at<uint64_t>(first), cached.at<uint32_t>(first + 1), cached.at<float>(first + 2)};
  };
  const auto direction = static_cast<Direction>(cached.variant & ~kNodeTableFlag);
  Graph graph{.names = {cached.at<uint64_t>(0), cached.at<char>(1)},
              .edges = static_cast<int64_t>(cached.count),
              .direction = direction,
              .out_edges = adjacency(direction == Direction::undirected ? 2 : 5),
              .both_ways = adjacency(2),
              .owner = cached.owner};
  if ((cached.variant & kNodeTableFlag) == 0) return graph;
  graph.names = {cached.at<uint64_t>(0).first(graph.both_ways.offsets.size()),
                 cached.at<char>(0).subspan(graph.both_ways.offsets.size_bytes())};
  Table table = table_within(file, cached.arrays[1], cached.owner);
  mark_split_column(table);
  graph.node_table = std::make_shared<const Table>(std::move(table));
  return graph;
}

}  // namespace ty::data
