#include "engine/models/gnn/node_graph.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/node_table.h"
#include "engine/data/node_index.h"

namespace ty::gnn {

NodeGraph::NodeGraph(Graph graph, bool directed) : graph_(std::move(graph)), directed_(directed) {
  for (int64_t node = 0; node < graph_.nodes(); ++node) names_.add(graph_.names[node]);
  if (directed_) own_edges_ = transposed(graph_.out_edges, graph_.nodes());
  for (const TableColumn& column : graph_.node_table->columns) {
    if (column.profile.role == Role::id) own_rows_.name_column = column.profile.name;
  }
  own_rows_ = add_nodes(*graph_.node_table, {});
}

int64_t NodeGraph::degree(int64_t node) const {
  const std::span<const uint64_t> offsets = incoming().offsets;
  return node + 1 < std::ssize(offsets) ? static_cast<int64_t>(offsets[node + 1] - offsets[node]) : 0;
}

NodeRows NodeGraph::add_nodes(const Table& table, const fs::path& file) {
  std::vector<std::string> headings;
  headings.reserve(table.columns.size());
  for (const TableColumn& column : table.columns) headings.push_back(column.profile.name);
  const TableColumn* named = find_column(table, own_rows_.name_column);
  NodeRows rows{table, named != nullptr ? named->profile.name : headings[data::name_column_among(headings)]};
  data::RowNodes found = data::nodes_of_rows(table, rows.name_column, names(), file);
  for (const std::string& name : found.added) names_.add(name);
  rows.nodes = std::move(found.of_row);
  return rows;
}

int64_t NodeGraph::add_edges(const Graph& more) {
  RowList node_of(more.nodes());
  std::vector<std::string_view> added;
  {
    const NodeIndex index(names());
    for (int64_t at = 0; at < more.nodes(); ++at) {
      const std::optional<uint32_t> known = index.find_node(more.names[at]);
      node_of[at] = known ? *known : nodes() + added.size();
      if (!known) added.push_back(more.names[at]);
    }
  }
  for (const std::string_view name : added) names_.add(name);

  const Csr reversed = directed_ ? transposed(more.out_edges, more.nodes()) : Csr();
  const Adjacency fresh = directed_ ? reversed.view() : more.both_ways;
  const Adjacency old = incoming();
  std::vector<int64_t> fresh_row(nodes(), -1);
  for (int64_t at = 0; at < more.nodes(); ++at) fresh_row[node_of[at]] = at;
  require_memory(16 * static_cast<double>(old.targets.size() + fresh.targets.size()));
  Csr joined;
  std::vector<std::pair<uint32_t, float>> edges;
  for (int64_t node = 0; node < nodes(); ++node) {
    edges.clear();
    for (int64_t at = 0; at < degree(node); ++at) {
      const uint64_t entry = old.offsets[node] + at;
      edges.emplace_back(old.targets[entry], old.weights.empty() ? 1 : old.weights[entry]);
    }
    if (const int64_t row = fresh_row[node]; row >= 0) {
      for (uint64_t entry = fresh.offsets[row]; entry < fresh.offsets[row + 1]; ++entry)
        edges.emplace_back(node_of[fresh.targets[entry]], fresh.weights.empty() ? 1 : fresh.weights[entry]);
    }
    // An edge that both have counts once, with its old weight. So the file may hold the new edges, or all of them.
    std::ranges::stable_sort(edges, {}, &std::pair<uint32_t, float>::first);
    for (size_t at = 0; at < edges.size(); ++at) {
      if (at > 0 && edges[at].first == edges[at - 1].first) continue;
      joined.columns.push_back(edges[at].first);
      joined.weights.push_back(edges[at].second);
    }
    joined.end_row();
  }
  const int64_t gained = std::ssize(joined.columns) - std::ssize(old.targets);
  own_edges_ = std::move(joined);
  return gained;
}

}  // namespace ty::gnn
