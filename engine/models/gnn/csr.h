#pragma once

#include <vector>

#include "engine/data/graph.h"

namespace ty::gnn {

/// A sparse matrix in CSR form, with its own memory. A row's columns are in no order.
struct Csr {
  std::vector<uint64_t> offsets = {0};
  std::vector<uint32_t> columns;
  /// It is empty if all are 1.
  std::vector<float> weights;

  Adjacency view() const { return {offsets, columns, weights}; }
  void end_row() { offsets.push_back(columns.size()); }
  /// Gives it room for the entries that the offsets count.
  void allocate_entries(bool weighted);
};

Csr transposed(const Adjacency& matrix, int64_t columns);
/// Returns the matrix that picks these rows out of another.
Csr selection(std::span<const uint32_t> rows);

}  // namespace ty::gnn
