#include "engine/data/graphs/edge_rows.h"

#include <algorithm>

#include "engine/data/graphs/edges.h"
#include "engine/data/graphs/truth.h"
#include "engine/data/text/cells.h"

namespace ty::data {

bool EdgeRows::next() {
  do {
    if (!rows_.next()) return false;
  } while (skips_header_ && std::ranges::equal(rows_.fields(), layout_.header));

  const size_t width = rows_.fields().size();
  if (width == layout_.width || (layout_.uneven && width > 1)) return true;
  // A short row is accepted unless the separator is blanks, where a missing value would shift the others.
  if (width < layout_.width && layout_.separator != kBlank && rows_.written_fields() > 1) return true;
  const std::string row =
      excerpt(trimmed(source_.text.substr(rows_.row_begin(), rows_.position() - rows_.row_begin())));
  if (width < layout_.width) {
    throw InputError(
        rows_.where(),
        TY_TEXT(
            "The row \"{0}\" has {1} of the {2} columns that the others have. Complete it, or start it with # to skip it."),
        row, width, layout_.width);
  }
  throw InputError(
      rows_.where(),
      TY_TEXT(
          "The row \"{0}\" has {1} columns where the others have {2}. Put quotes around a value that holds the separator, or set the format option to adjacency_list."),
      row, width, layout_.width);
}

std::string_view EdgeRows::cell(size_t column) const {
  return column < rows_.fields().size() ? rows_.fields()[column] : std::string_view();
}

bool EdgeRows::lacks_name() const {
  const std::string_view first = cell(layout_.source);
  if (first.empty() || cell(layout_.target).empty()) return true;
  // Numbers need no look-up, and Nan is a person.
  const bool is_name = (first[0] >= '0' && first[0] <= '9') || (first[0] == 'N' && first.back() >= 'a');
  return !is_name && is_missing_word(first);
}

bool EdgeRows::is_edge() const {
  if (const std::optional<bool> truth = read_truth(cell(*layout_.truth))) return *truth;
  throw InputError(
      rows_.where(),
      TY_TEXT(
          "The label \"{0}\" should be 1 for an edge or 0 for none. Fix it, or set the option label_column to none."),
      excerpt(cell(*layout_.truth)));
}

float EdgeRows::weight() const {
  return read_weight(cell(*layout_.weight), layout_.decimal_comma, source_, rows_.row_begin());
}

}  // namespace ty::data
