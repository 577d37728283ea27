#pragma once

// An imported table: typed columns that lie in a mapped file.

#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/names.h"
#include "engine/data/dataset.h"

namespace ty {

/// The values of ColumnProfile::type. Text is stored as categories are; most of its values occur once.
inline constexpr std::string_view kNumberColumn = "number";
inline constexpr std::string_view kDateColumn = "date";
inline constexpr std::string_view kCategoryColumn = "category";
inline constexpr std::string_view kTextColumn = "text";

inline constexpr uint32_t kMissingCode = UINT32_MAX;
/// ColumnProfile::distinct stops here for numbers and dates.
inline constexpr int64_t kMostDistinctCounted = 4096;
/// A float holds every whole number below this one.
inline constexpr float kExactWholeNumbers = 1 << 24;

inline bool is_coded(const ColumnProfile& column) {
  return column.type == kCategoryColumn || column.type == kTextColumn;
}

struct TableColumn {
  ColumnProfile profile;
  /// The values of a number or date column: finite, or NaN where missing. A date is days since 1970, with the time of
  /// day as the fraction.
  std::span<const float> numbers;
  /// What each of `numbers` lacks of its value. It is empty unless the column has times or long numbers that need it.
  std::span<const float> remainders;
  /// The values of a category or text column: indices into `spellings`, or kMissingCode.
  std::span<const uint32_t> codes;
  /// The distinct texts as the source spells them, in order of first appearance.
  Names spellings;

  double exact(int64_t row) const {
    return static_cast<double>(numbers[row]) + (remainders.empty() ? 0 : remainders[row]);
  }
  bool missing(int64_t row) const { return codes.empty() ? std::isnan(numbers[row]) : codes[row] == kMissingCode; }
};

/// It has at least one row, and no two columns of one name. Copies share the columns, which `owner` keeps alive.
struct Table {
  int64_t rows = 0;
  std::vector<TableColumn> columns;
  /// The first column only counts the rows, from 0 or 1. The profile has this as the size "numbered_rows".
  bool numbered_rows = false;
  /// Whether the format omits missing values, as LibSVM does. A column that it lacks is then missing in every row.
  bool sparse = false;
  std::shared_ptr<const void> owner;
  /// The rows that the source sets apart, by a file's name or by a column, or null. They are not among `rows`, have
  /// spellings of their own, and may lack columns such as the label.
  std::shared_ptr<const Table> validation;
  std::shared_ptr<const Table> test;

  /// Drops those rows from memory. They stay readable: the system fetches them from the file again.
  void release(int64_t first_row, int64_t count) const;
};

}  // namespace ty
