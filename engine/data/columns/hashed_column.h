#pragma once

// What the searches for equal rows share.

#include <bit>

#include "engine/data/table.h"

namespace ty {

/// Gives equal values the same number, whichever table they are in. The column must outlive it.
struct HashedColumn {
  explicit HashedColumn(const TableColumn& of);

  uint64_t at(int64_t row) const {
    if (column->missing(row)) return UINT64_MAX;
    return column->codes.empty() ? std::bit_cast<uint64_t>(column->exact(row)) : of_code[column->codes[row]];
  }
  /// Estimates the chance that two of the rows have the same value, from runs of them all over the table.
  double agreement(std::span<const uint32_t> rows) const;

  const TableColumn* column;
  std::vector<uint64_t> of_code;
};

/// Returns the column of `other` that is compared with that one of `train`. Ids, indices and splits have none, nor have
/// columns that only one of the two has as categories.
const TableColumn* counterpart_of(const Table& train, size_t index, const Table& other);

/// If a row has more equals than this by chance, they are bound to occur. Columns are seldom independent, so repeats
/// are far likelier than the product of their agreements says.
inline constexpr double kNaturalTwins = 0.01;
inline constexpr double kNegligibleTwins = 1e-6;

}  // namespace ty
