#pragma once

#include "engine/data/tables/parts.h"

namespace ty::data {

/// How to read one column.
struct ColumnPlan {
  /// kNumberColumn, kDateColumn or kCategoryColumn. Whether categories are free text shows only at the end.
  std::string_view type;
  bool decimal_comma = false;
  bool month_first = false;
  /// The currency or percent sign that its numbers may have.
  std::string_view unit;
};

/// Tells each column's type from the first rows, and reads on while one is in doubt. Throws InputError.
/// `categories` is the import option: names of columns, between commas.
std::vector<ColumnPlan> survey_columns(TableStream& stream, std::optional<bool> decimal_comma,
                                       std::string_view categories, std::vector<Text>& warnings);

}  // namespace ty::data
