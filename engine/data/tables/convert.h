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
  /// Also counts the bad rows that splitting the piece already left out.
  void add(const BadRows& ragged);

  std::vector<std::vector<uint32_t>> values;
  /// Each column of categories has its spellings here. Their codes are valid only within this block.
  std::map<size_t, NameTable> spellings;
  BadRows bad;

 private:
  std::span<const ColumnPlan> plans_;
};

}  // namespace ty::data
