#pragma once

#include "engine/data/read_options.h"
#include "engine/data/text/sample.h"

namespace ty::data {

inline constexpr size_t kMostTableColumns = 10000;

/// How one file of delimited text is laid out, as its first rows tell.
struct TableLayout {
  char separator = ',';
  size_t width = 0;
  /// `width` names, or none without a header.
  std::vector<std::string> header;
  /// The header as it is written. Files that were joined end to end repeat it.
  std::string_view header_line;
  /// The offset of the first row of data.
  size_t begin = 0;
  /// Where the data ends: before a row of totals, if there is one.
  size_t end = 0;
  /// The first rows of data.
  std::vector<SampleRow> body;
  /// What was guessed and might be wrong.
  std::vector<Text> warnings;
};

/// The source must outlive the result. Throws InputError if it has too many columns.
TableLayout detect_table_layout(const Source& source, const ReadOptions& options);

}  // namespace ty::data
