#pragma once

// Replaces a table's columns of text by columns of numbers.

#include <functional>

#include "engine/data/table.h"

namespace ty::text {

/// The columns of text by their names, and how many numbers stand for each.
struct FeatureColumns {
  std::vector<std::string> names;
  int64_t dim = 0;

  DatasetProfile replace_in(DatasetProfile table) const;

  /// Returns `dim` numbers for each row of the table, for the column with that place in `names`.
  using Numbers = std::function<std::vector<float>(const Table& table, size_t column)>;
  /// It also replaces those of the table's own splits, after the table's. Throws InputError if one is missing.
  Table replace_in(const Table& table, const Numbers& numbers) const;
};

}  // namespace ty::text
