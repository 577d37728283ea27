#include "engine/data/graphs/matrix.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/core/name_index.h"

namespace ty::data {
namespace {

void add_nodes(NameTable& nodes, const std::string& prefix, uint64_t count, const std::vector<std::string>& names,
               const fs::path& file, const Progress& progress) {
  if (count > Graph::kMaxNodes) throw_too_many_nodes();
  // A node has its name, and an offset into the names and into each adjacency.
  require_memory(static_cast<double>(count * (24 + prefix.size() + std::to_string(count).size())));
  for (uint64_t node = 0; node < count && names.empty(); ++node) {
    if (node % 65536 == 0) progress.report(TY_TEXT("Numbering nodes"), static_cast<double>(node) / count);
    nodes.append(prefix + std::to_string(node));
  }
  for (const std::string& name : names) {
    const int64_t next = nodes.size();
    if (name.empty() || name.find_first_of("\r\n") != std::string::npos || nodes.intern(prefix + name) != next) {
      throw InputError({file}, TY_TEXT("Each row and column of the matrix needs a name of its own. Change \"{0}\"."),
                       excerpt(name));
    }
  }
}

/// If the columns have the rows' names in another order, their names count and not their places.
void match_columns_to_rows(Matrix& matrix, const Names& rows) {
  if (matrix.column_names.empty()) return;
  const NameIndex index(rows);
  std::vector<uint32_t> nodes;
  for (const std::string& name : matrix.column_names) {
    if (!index.find(name)) return;
    nodes.push_back(*index.find(name));
  }
  for (Edge& edge : matrix.entries.edges) edge.target = nodes[edge.target];
}

}  // namespace

void Matrix::add(uint64_t row, uint64_t column, float weight) {
  if (weight == 0) return;
  make_room(entries.edges);
  make_room(entries.weights);
  entries.edges.push_back({static_cast<uint32_t>(row), static_cast<uint32_t>(column)});
  entries.weights.push_back(weight);
}

ParsedGraph graph_of_matrix(Matrix matrix, const fs::path& file, const ReadOptions& options, const Progress& progress) {
  ParsedGraph graph;
  const bool two_kinds = matrix.rows != matrix.columns || options.two_node_kinds == true;
  if (two_kinds) {
    add_nodes(graph.names, "row:", matrix.rows, matrix.row_names, file, progress);
    add_nodes(graph.names, "column:", matrix.columns, matrix.column_names, file, progress);
    for (Edge& edge : matrix.entries.edges) edge.target += matrix.rows;
    graph.warnings.emplace_back(
        TY_TEXT("The matrix's {0} rows and {1} columns are two kinds of node, named as in {2} and {3}."), matrix.rows,
        matrix.columns, excerpt(graph.names.names()[0]), excerpt(graph.names.names()[matrix.rows]));
  } else {
    add_nodes(graph.names, "", matrix.rows, matrix.row_names.empty() ? matrix.column_names : matrix.row_names, file,
              progress);
    match_columns_to_rows(matrix, graph.names.names());
  }
  if (options.ignores_weights()) matrix.entries.weights.clear();
  const std::vector<Edge>& edges = graph.blocks.emplace_back(std::move(matrix.entries)).edges;
  // One triangle of a matrix may stand for the whole of a symmetric one.
  if (std::ranges::any_of(edges, [](Edge edge) { return edge.source < edge.target; }) &&
      std::ranges::any_of(edges, [](Edge edge) { return edge.source > edge.target; }))
    graph.direction = Direction::directed;
  fold_if_symmetric(graph);
  return graph;
}

}  // namespace ty::data
