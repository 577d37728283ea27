#pragma once

#include "engine/data/tables/part.h"
#include "engine/data/text/dialect.h"

namespace ty::data {

/// How one file of delimited text is laid out, as its first rows tell.
struct TableLayout : Dialect {
  /// This is where the data ends: before a row of totals, if there is one. It is absent if only the start was read.
  std::optional<size_t> end;
  /// These words, such as "Total", start ordinary rows of data too, so a last row that starts with one is not a row of
  /// totals.
  std::vector<std::string> summing_words;
};

/// Detects the layout from the first rows. Throws InputError if the first cannot be split.
TableLayout detect_table_layout(const Source& source, const ReadOptions& options);

/// Returns where the data in a file's last piece ends: before a spreadsheet's row of sums, if that is past `first_row`.
size_t end_before_totals(const Source& tail, size_t first_row, const TableLayout& layout, std::vector<Text>& warnings);

}  // namespace ty::data
