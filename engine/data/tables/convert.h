#pragma once

#include <map>

#include "engine/data/graphs/name_table.h"
#include "engine/data/splits.h"
#include "engine/data/tables/survey.h"

namespace ty::data {

/// One piece's good rows, in four bytes a cell: a float's bits or a category's code, and kMissingCode (a NaN) for none.
class TableBlock {
 public:
  explicit TableBlock(std::span<const ColumnPlan> plans)
      : values(plans.size()), remainders(plans.size()), plans_(plans) {}

  /// Leaves out the rows with a cell that is not of its column's type.
  void add(const Batch& batch);
  /// Also counts the bad rows that splitting the piece already left out.
  void add(const BadRows& ragged);
  /// Returns the rows that the column with the role of a split puts into that one.
  TableBlock rows_of(SplitName split) const;

  std::vector<std::vector<uint32_t>> values;
  /// Where a plan keeps them, these are the bits of the float that each value lacks.
  std::vector<std::vector<uint32_t>> remainders;
  /// Each column of categories has its spellings here. Their codes are valid only within this block, and some may be
  /// unused.
  std::map<size_t, NameTable> spellings;
  BadRows bad;

 private:
  std::span<const ColumnPlan> plans_;
  /// The split that each spelling of that column names.
  std::vector<SplitName> splits_;
};

}  // namespace ty::data
