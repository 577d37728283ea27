#pragma once

// Which columns a network takes and predicts, and how many inputs each makes.

#include <span>

#include "engine/data/columns/roles.h"
#include "engine/family/tables/table_input.h"

namespace ty {

/// The most inputs that one column's categories get.
inline constexpr int kMostCategories = 256;
/// The day, and its place in the year and in the week as points on a circle.
inline constexpr int kDateInputs = 5;

/// The hour, as a point on a circle.
inline constexpr int kHourInputs = 2;

struct InputColumn {
  size_t index = 0;
  /// With the flag, which a column has if any value is missing.
  int width = 0;
};

struct ColumnChoice {
  std::vector<size_t> labels;
  std::vector<InputColumn> inputs;
  std::optional<size_t> id;
  std::vector<Text> notices;
};

/// For a resolved task. Throws InputError if nothing is left to learn from.
ColumnChoice choose_columns(const TableTask& task, std::span<const ColumnProfile> columns, int64_t rows,
                            bool numbered_rows);

TargetKind targets_of(std::string_view objective);

}  // namespace ty
