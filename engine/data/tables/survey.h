#pragma once

#include "engine/data/tables/stream.h"

namespace ty::data {

/// How to read one column.
struct ColumnPlan {
  std::string name;
  /// kNumberColumn, kDateColumn or kCategoryColumn. Whether categories are free text shows only at the end.
  std::string_view type;
  bool decimal_comma = false;
  bool month_first = false;
  /// The currency or percent sign that its numbers may have. Where an option says that they are numbers, it may be any
  /// word.
  std::string unit;
  bool reads_measures = false;
  /// The missing values that are numbers, so that -999 also stands for -999.0.
  std::vector<double> missing_numbers;
};

/// Infers each column's type from the first rows, and reads on while any is undecided. Throws InputError.
std::vector<ColumnPlan> survey_columns(const TableStream& stream, std::vector<Text>& warnings);

}  // namespace ty::data
