#pragma once

#include "engine/core/names.h"
#include "engine/data/headings.h"
#include "engine/data/tables/part.h"
#include "engine/data/text/column_view.h"

namespace ty::data {

/// The cells of a table of labels or of a Caffe list, in memory.
class LabelTable {
 public:
  /// Throws InputError or OutOfMemory.
  LabelTable(fs::path path, const ReadOptions& options, Extent extent);

  size_t rows() const { return lines_.size(); }
  /// Returns an empty text for a column past the row's end.
  std::string_view cell(size_t row, size_t column) const {
    const size_t index = row_starts_[row] + column;
    return index < row_starts_[row + 1] ? cells_.view()[static_cast<int64_t>(index)] : std::string_view();
  }
  Location where(size_t row) const { return {std::prev(parts_.upper_bound(row))->second, lines_[row]}; }
  Headings headings() const { return {file, header, width}; }
  /// Returns an empty text if there is no header.
  std::string_view heading(size_t column) const { return column < header.size() ? header[column] : std::string_view(); }
  ColumnView column(size_t index) const {
    return {rows(), [this, index](size_t row) { return cell(row, index); }};
  }

  fs::path file;
  std::vector<std::string> header;
  size_t width = 0;
  /// It is empty for a Caffe list.
  std::vector<Declared> declared;
  std::optional<char> separator;
  std::vector<Text> warnings;

 private:
  void read_table(ReadOptions options, Extent extent);
  void read_caffe_list(const Source& list, std::optional<bool> has_header);
  void add_row(std::span<const std::string_view> fields, int64_t line);

  /// This has each part under the index of its first row.
  std::map<size_t, fs::path> parts_;
  OwnedNames cells_;
  std::vector<size_t> row_starts_ = {0};
  std::vector<int64_t> lines_;
};

/// Returns where the first picture's name in a text ends, at a blank or at the text's end, or npos.
size_t end_of_picture_name(std::string_view text);

}  // namespace ty::data
