#pragma once

#include "engine/data/graphs/name_table.h"
#include "engine/data/table.h"
#include "engine/data/tables/survey.h"

namespace ty::data {

/// Turns one column's cells into four bytes each: a float's bits or a category's code, and kMissingCode (a NaN) for
/// none.
class ColumnBuilder {
 public:
  ColumnBuilder(std::string name, ColumnPlan plan) : name_(std::move(name)), plan_(plan) {}

  /// Appends to `values`. Throws InputError at a cell that is not of the column's type.
  void add(const Batch& batch, size_t column);

  ColumnProfile profile() const;
  Names spellings() const { return spellings_.names(); }
  /// It goes up by one from 0 or 1.
  bool counts_rows() const { return counts_rows_ && plan_.type == kNumberColumn && missing_ == 0; }

  /// The rows that have not been stored yet.
  std::vector<uint32_t> values;

 private:
  /// NaN for a missing one.
  float number(const Batch& batch, size_t column, size_t row) const;
  void count_distinct(uint32_t bits);

  std::string name_;
  ColumnPlan plan_;
  NameTable spellings_;
  /// Sorted, and up to kMostDistinctCounted.
  std::vector<uint32_t> distinct_;
  int64_t rows_ = 0;
  int64_t missing_ = 0;
  bool whole_ = true;
  bool counts_rows_ = true;
  float first_ = 0;
};

}  // namespace ty::data
