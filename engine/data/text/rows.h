#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "engine/data/growing_array.h"
#include "engine/data/text/source.h"

namespace ty::data {

/// As a separator, this stands for any run of spaces and tabs.
constexpr char kBlank = ' ';
/// As a separator, this stands for "::".
constexpr char kDoubleColon = ':';

enum class RowStyle {
  /// Edges, triples and other lists of names. They have comments, and seldom a header.
  list,
  /// A table mostly has a header, and a row may start like a comment: "# of rooms", "% fat", "#ff0000".
  table,
};

inline bool starts_as_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
}

/// Returns the offset of the line end that closes the row in which offset `at` lies. `start` must begin with a row.
size_t end_of_row_at(const Source& start, char separator, size_t at);

/// Appends the value in quotes, so that a RowReader gives it back whatever it holds.
void append_quoted(GrowingArray<char>& text, std::string_view value);

/// Splits text into rows of trimmed, unquoted fields, skipping comments and empty rows. The source must outlive it.
class RowReader {
 public:
  /// Reads the rows that start in [begin, end). A quoted field may carry the last one past `end`.
  RowReader(const Source& source, char separator, size_t begin = 0, size_t end = SIZE_MAX,
            RowStyle style = RowStyle::list);

  /// Makes a row that starts with #, % or // a row like any other.
  void keep_comments() { skips_comments_ = false; }

  /// Moves to the next row, or returns false at the end. Throws InputError for a quote that is never closed.
  bool next();

  /// Returns the row's fields, without the empty ones at its end. They are valid until next(), and a table's for
  /// as long as the reader is.
  const std::vector<std::string_view>& fields() const { return fields_; }
  /// Whether the fields point into the source's text, and so are valid for as long as that is.
  bool fields_in_source() const { return bare_ || unescaped_.empty(); }
  /// Counts the row's fields, including the empty ones at its end.
  size_t written_fields() const { return written_fields_; }
  /// In a table, this is the row's first value that goes on after its closing quote, or else empty. In a list, such
  /// quotes belong to the name: "Doc" Brown.
  std::string_view misquoted() const { return misquoted_; }
  size_t row_begin() const { return row_begin_; }
  size_t position() const { return position_; }
  Location where() const { return source_.at(row_begin_); }
  /// Returns field `column` as a node's name. Throws InputError if it is empty or spans lines.
  std::string_view name(size_t column) const {
    return bare_ && column < fields_.size() ? fields_[column] : checked_name(column);
  }
  /// Whether the row is ASCII words between single separators. Eight bytes can then be read from each field's start.
  bool bare() const { return bare_; }

 private:
  std::string_view checked_name(size_t column) const;
  bool read_bare_fields();
  bool at_separator(size_t at) const;
  bool at_line_end() const { return position_ == text_.size() || text_[position_] == '\n' || text_[position_] == '\r'; }
  void skip_padding();
  void skip_line();
  bool at_comment() const;
  void read_fields();
  void read_simply_quoted();
  bool read_quoted();
  bool read_braced();
  void read_plain();

  const Source& source_;
  std::string_view text_;
  char separator_;
  size_t position_;
  size_t end_;
  size_t row_begin_ = 0;
  size_t written_fields_ = 0;
  bool bare_ = false;
  bool has_quotes_ = false;
  RowStyle style_;
  bool skips_comments_;
  std::string_view misquoted_;
  std::array<bool, 256> ends_field_ = {};
  std::array<bool, 256> starts_bare_field_ = {};
  std::vector<std::string_view> fields_;
  std::deque<std::string> unescaped_;
};

}  // namespace ty::data
