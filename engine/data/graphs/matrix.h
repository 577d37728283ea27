#pragma once

// The adjacency matrix that text, NumPy and SciPy files all become.

#include "engine/data/graphs/edges.h"

namespace ty::data {

struct Matrix {
  uint64_t rows = 0;
  uint64_t columns = 0;
  /// Either is empty if the file has none.
  std::vector<std::string> row_names;
  std::vector<std::string> column_names;
  /// An edge leads from its row to its column.
  EdgeBlock entries;

  /// Adds an entry unless it is 0. Throws OutOfMemory.
  void add(uint64_t row, uint64_t column, float weight);
};

/// Unnamed nodes are numbered from 0. The rows and columns of a matrix that is not square are two kinds of node. Throws
/// InputError.
ParsedGraph graph_of_matrix(Matrix matrix, const fs::path& file, const ReadOptions& options, const Progress& progress);

}  // namespace ty::data
