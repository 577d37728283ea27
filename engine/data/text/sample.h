#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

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

/// Whether the column holds a number in each row that fills it, and some row does.
bool holds_numbers(SampleRows rows, size_t column);

/// Whether the column holds over three times as many numbers and dates as words.
bool mostly_values(SampleRows rows, size_t column);

/// Whether the column goes up by one, from 0 or 1.
bool counts_rows(SampleRows rows, size_t column);

}  // namespace ty::data
