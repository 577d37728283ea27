// A table with a row for each node of a graph. It is imported with the edges, and stored in their cache.
#pragma once

#include "engine/data/splits.h"
#include "engine/data/table.h"

namespace ty::data {

/// A graph's profile has these beside its GraphSizes, and the table's columns, if it has a table of nodes.
struct NodeTableSizes {
  static constexpr std::string_view kKind = "graph";

  int64_t rows = 0;
  int64_t table_only_nodes = 0;
  /// These count the rows that the column of splits marks, with a label or without.
  int64_t marked_train = 0;
  int64_t marked_validation = 0;
  int64_t marked_test = 0;
  /// The columns that sparse_cells() counts, and the sum of its counts.
  int64_t sparse_columns = 0;
  int64_t sparse_cells = 0;

  void for_each(const auto& visit) {
    visit("rows", TY_TEXT("Rows"), rows);
    visit("table_only_nodes", {}, table_only_nodes);
    visit("marked_train", {}, marked_train);
    visit("marked_validation", {}, marked_validation);
    visit("marked_test", {}, marked_test);
    visit("sparse_columns", {}, sparse_columns);
    visit("sparse_cells", {}, sparse_cells);
  }
};

/// Returns how many of a column's numbers are above 0, if most are 0 and none is negative or missing, as a word's
/// counts are.
std::optional<int64_t> sparse_cells(const TableColumn& column);

/// Returns the first column, or the second if the first is an index that a program wrote before a column of ids.
size_t name_column_among(std::span<const std::string> headings);

/// Gives Role::split to the column whose heading suggests it and whose cells are names of splits, or empty.
void mark_split_column(Table& table);
/// Returns the split of each row. Without such a column all have none.
std::vector<SplitName> splits_of_rows(const Table& table);

/// The node of each row of a table.
struct RowNodes {
  std::vector<uint32_t> of_row;
  /// The names that were not known. Their nodes are numbered on from the known ones.
  std::vector<std::string> added;
};

/// Throws InputError, which names `file`, if a row has no name or that of an earlier row.
RowNodes nodes_of_rows(const Table& table, const std::string& name_column, const Names& known, const fs::path& file);

/// Returns those of a graph's options that apply to its table. The others say how to read the edges.
Settings node_table_options(const Settings& graph_options);

/// Imports the table that the option `nodes` names, adds it to the graph's profile, and writes the cache of both.
void import_with_node_table(const Graph& graph, const Settings& options, const fs::path& cache, DatasetProfile& profile,
                            const Progress& progress);

}  // namespace ty::data
