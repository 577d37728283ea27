#pragma once

#include <optional>

#include "engine/data/columns/categories.h"
#include "engine/family/tables/encoding.h"

namespace ty {

/// A table's column, read as the column of that name was in training. Both must outlive it.
class BoundColumn {
 public:
  /// Throws InputError if it holds another kind of value.
  BoundColumn(const TableEncoding::Column& fitted, const TableColumn& column);

  /// Standardised, or NaN where missing.
  float number(int64_t row) const;
  /// The index among the fitted categories, or -1 where missing or unknown.
  int category(int64_t row) const;
  /// Writes the column's inputs over zeros, and returns how many it has.
  int write(int64_t row, float* inputs) const;

  /// Of a column of categories.
  CategoryMatch match;

 private:
  const TableEncoding::Column& fitted_;
  const TableColumn& column_;
  std::optional<Categories> categories_;
  std::vector<float> number_of_code_;
};

}  // namespace ty
