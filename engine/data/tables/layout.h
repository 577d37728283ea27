#pragma once

#include "engine/data/tables/part.h"
#include "engine/data/text/sample.h"

namespace ty::data {

/// How one file of delimited text is laid out, as its first rows tell.
struct TableLayout {
  char separator = ',';
  size_t width = 0;
  /// `width` names, or none without a header.
  std::vector<std::string> header;
  /// The header as it is written. Files that were joined end to end repeat it.
  std::string header_line;
  /// The offset of the first row of data.
  size_t begin = 0;
  /// Where the data ends: before a row of totals, if there is one. Unknown if only the start was read.
  std::optional<size_t> end;
  /// Words such as "Total" that start rows of data, so that they are categories in the last row too.
  std::vector<std::string> summing_words;
  /// The first rows of data.
  std::vector<SampleRow> body;
  /// What was guessed and might be wrong.
  std::vector<Text> warnings;
  std::optional<Text> header_doubt;

  /// What stands between the fields once blanks are taken out.
  char delimiter() const { return separator == kBlank ? '\t' : separator; }
};

/// Throws InputError if it has too many columns.
TableLayout detect_table_layout(const Source& source, const ReadOptions& options);

/// Where the data in a file's last text ends: before a spreadsheet's row of sums, if that is past `first_row`.
size_t end_before_totals(const Source& tail, size_t first_row, const TableLayout& layout, std::vector<Text>& warnings);

}  // namespace ty::data
