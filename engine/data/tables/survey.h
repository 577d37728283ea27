#pragma once

#include "engine/data/tables/stream.h"

namespace ty::data {

/// How to read one column.
struct ColumnPlan {
  std::string name;
  /// kNumberColumn, kDateColumn or kCategoryColumn. Whether categories are free text shows only at the end.
  std::string_view type;
  Role role = Role::none;
  bool decimal_comma = false;
  /// It is absent unless the dates have an order: 12/31/2024 or 31/12/2024.
  std::optional<bool> month_first;
  /// Whether its values may need more digits than a float has, as times and long ids do.
  bool keeps_remainders = false;
  /// Whether numbers among its dates are a spreadsheet's serials.
  bool reads_serials = false;
  bool merges_case = false;
  /// The currency or percent sign that its numbers may have. Where an option says that they are numbers, it may be any
  /// word.
  std::string unit;
  bool reads_measures = false;
  /// The missing values that are numbers, so that -999 also stands for -999.0.
  std::vector<double> missing_numbers;
};

/// Marks the columns that are read as numbers or dates, and may come as a format stores them.
std::vector<bool> numeric_columns(std::span<const ColumnPlan> plans);

/// Infers each column's type from the first rows, and reads on while any is undecided. Throws InputError.
std::vector<ColumnPlan> survey_columns(const TableStream& stream, std::vector<Text>& warnings);

}  // namespace ty::data
