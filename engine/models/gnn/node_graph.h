#pragma once

#include "engine/data/columns/split.h"
#include "engine/models/gnn/csr.h"

namespace ty::gnn {

/// A table of nodes, with the node of each of its rows.
struct NodeRows {
  Table table;
  std::string name_column;
  RowList nodes;
};

/// The graph that a network runs on: the nodes of the edges, then those that only a table has. It may grow.
class NodeGraph {
 public:
  /// The graph must have a table of nodes.
  NodeGraph(Graph graph, bool directed);

  /// Adds the nodes and the edges that are new. Returns how many entries incoming() has gained.
  int64_t add_edges(const Graph& more);
  /// Adds the table's new nodes, and returns its rows. Throws InputError, which names `file`.
  NodeRows add_nodes(const Table& table, const fs::path& file);

  int64_t nodes() const { return names().size(); }
  Names names() const { return names_.view(); }
  bool is_directed() const { return directed_; }
  /// The sources of each node's edges. It lacks the rows of the last nodes if those have no edges.
  Adjacency incoming() const { return own_edges_ ? own_edges_->view() : graph_.both_ways; }
  int64_t degree(int64_t node) const;
  /// The table that the graph was imported with.
  const NodeRows& own_rows() const { return own_rows_; }

 private:
  Graph graph_;
  bool directed_;
  OwnedNames names_;
  std::optional<Csr> own_edges_;
  NodeRows own_rows_;
};

}  // namespace ty::gnn
