#pragma once

#include <map>

#include "engine/data/graphs/name_table.h"
#include "engine/data/tables/survey.h"

namespace ty::data {

/// One piece's good rows, in four bytes a cell: a float's bits or a category's code, and kMissingCode (a NaN) for none.
class TableBlock {
 public:
  explicit TableBlock(std::span<const ColumnPlan> plans) : values(plans.size()), plans_(plans) {}

  /// Leaves out the rows with a cell that is not of its column's type.
  void add(const Batch& batch);
  /// Counts in the rows that the piece itself left out.
  void add(const BadRows& ragged);

  std::vector<std::vector<uint32_t>> values;
  /// By column, for those of categories. The codes hold only in this block.
  std::map<size_t, NameTable> spellings;
  BadRows bad;

 private:
  std::span<const ColumnPlan> plans_;
};

}  // namespace ty::data
