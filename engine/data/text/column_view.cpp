#include "engine/data/text/column_view.h"

#include <unordered_set>

#include "engine/core/memory_claim.h"
#include "engine/data/text/cells.h"

namespace ty::data {

size_t ColumnView::count(const Test& test) const {
  size_t passed = 0;
  for (size_t row = 0; row < rows; ++row) passed += test(cell(row)) ? 1 : 0;
  return passed;
}

bool ColumnView::any(const Test& test) const {
  size_t row = 0;
  while (row < rows && !test(cell(row))) ++row;
  return row < rows;
}

bool ColumnView::holds(const Test& test) const {
  return !is_blank() && all([&](std::string_view text) { return text.empty() || test(text); });
}

bool ColumnView::mostly_values() const { return count(is_value) > 3 * count(is_word); }

bool ColumnView::counts_rows() const {
  uint64_t next = rows == 0 ? 2 : whole_number(cell(0)).value_or(2);
  if (next > 1) return false;
  return all([&](std::string_view text) { return whole_number(text) == next++; });
}

size_t ColumnView::distinct(const Test& test) const {
  constexpr double kEntryBytes = 48;
  require_memory(kEntryBytes * rows);
  std::unordered_set<std::string_view> values;
  for (size_t row = 0; row < rows; ++row) {
    if (!test || test(cell(row))) values.insert(cell(row));
  }
  return values.size();
}

DecimalMark ColumnView::decimal_mark() const {
  DecimalMark mark;
  for (size_t row = 0; row < rows; ++row) mark.add(cell(row), read_amount(cell(row)).readings);
  return mark;
}

}  // namespace ty::data
