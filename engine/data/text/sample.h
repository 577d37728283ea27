#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/data/text/column_view.h"
#include "engine/data/text/rows.h"

namespace ty::data {

struct SampleRow {
  std::vector<std::string> fields;
  size_t written_fields = 0;
  size_t begin = 0;
  size_t end = 0;

  /// Returns an empty text for a column past the row's end.
  std::string_view operator[](size_t column) const {
    return column < fields.size() ? fields[column] : std::string_view();
  }
};

using SampleRows = std::span<const SampleRow>;

/// The first rows of a source, from which its layout is told.
struct Sample {
  char separator = kBlank;
  /// The offset of the first row, which is after any "sep=" line that a spreadsheet wrote.
  size_t begin = 0;
  /// The rows stop before the first that cannot be split.
  std::vector<SampleRow> rows;
};

/// Splits the source's first rows. It detects the separator, unless one is given.
Sample take_sample(const Source& source, std::optional<char> separator, RowStyle style = RowStyle::list);

/// Returns the most frequent count of written fields, or 0 for no rows. The earliest wins a tie.
size_t usual_width(SampleRows rows);

inline ColumnView column_of(SampleRows rows, size_t column) {
  return {rows.size(), [=](size_t row) { return rows[row][column]; }};
}

}  // namespace ty::data
