#pragma once

#include "engine/data/graphs/edge_layout.h"
#include "engine/data/text/numbers.h"

namespace ty::data {

/// Reads an edge list's rows by its layout. The source and the layout must outlive it.
class EdgeRows {
 public:
  /// Reads the rows that start in [begin, end).
  EdgeRows(const Source& source, const EdgeLayout& layout, size_t begin, size_t end = SIZE_MAX)
      : source_(source),
        layout_(layout),
        rows_(source, layout.separator, begin, end),
        skips_header_(!layout.header.empty() && !is_number(layout.header[0])) {}

  /// Moves to the next row, or returns false at the end. Skips repeats of the header. Throws InputError for a row of
  /// another width.
  bool next();

  // Each throws InputError for a bad value.
  std::string_view source() const { return rows_.name(layout_.source); }
  std::string_view target() const { return rows_.name(layout_.target); }
  float weight() const;
  bool is_edge() const;

  /// Whether the target is empty, or the source is or spells a missing value, as a shop's guests do.
  bool lacks_name() const;

  /// Is empty past the row's end.
  std::string_view cell(size_t column) const;
  const RowReader& rows() const { return rows_; }

 private:
  const Source& source_;
  const EdgeLayout& layout_;
  RowReader rows_;
  /// A header of numbers, such as pandas' 0,1, may also be an edge further down.
  bool skips_header_;
};

}  // namespace ty::data
