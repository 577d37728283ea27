#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/data/text/sample.h"

namespace ty::data {

/// A row that is `surely_data` is no title either, and ends the search for a header.
enum class RowKind { data, maybe_header, header, surely_data };

/// What a kind of data expects of its files.
struct RowHints {
  RowStyle style = RowStyle::table;
  /// Judges a row by its words alone: "source, target" surely heads an edge list, and "user, item" may.
  std::function<RowKind(const SampleRow& row, SampleRows below)> judge_words;
};

/// How a file of delimited text is laid out, as its first rows tell.
struct Dialect {
  char separator = kBlank;
  /// The offset of the first row of data.
  size_t begin = 0;
  /// Separators at the end of every row make no columns.
  size_t width = 0;
  /// It has `width` names, or none if the file has no header.
  std::vector<std::string> header;
  /// The first rows of data.
  std::vector<SampleRow> body;
  /// These say what was guessed and might be wrong.
  std::vector<Text> warnings;
  /// It is set if the header could as well be data.
  std::optional<Text> header_warning;

  ColumnView column(size_t index) const { return column_of(body, index); }
  /// Returns an empty text if there is no header.
  std::string_view heading(size_t index) const { return index < header.size() ? header[index] : std::string_view(); }
};

/// Finds the separator, the titles and the header, where they are not given. It throws no InputError.
Dialect sniff(const Source& source, std::optional<char> separator, std::optional<bool> header, const RowHints& hints);

}  // namespace ty::data
