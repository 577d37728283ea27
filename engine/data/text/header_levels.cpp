#include "engine/data/text/header_levels.h"

#include <algorithm>
#include <set>

#include "engine/data/text/cells.h"

namespace ty::data {
namespace {

using HeaderNames = std::vector<std::string>;

bool are_distinct(HeaderNames names) {
  std::erase(names, "");
  return std::set(names.begin(), names.end()).size() == names.size();
}

/// Returns the lower names where they tell the columns apart, and else each after that of its group.
HeaderNames joined_levels(HeaderNames upper, HeaderNames lower) {
  lower.resize(std::max(lower.size(), upper.size()));
  upper.resize(lower.size());
  // Below headings that are complete, the second row has units or notes.
  if (std::count(upper.begin() + 1, upper.end(), "") == 0 && are_distinct(upper)) return upper;
  const bool needs_groups = !are_distinct(lower) || std::ranges::any_of(lower, is_value);
  std::string group;
  for (size_t column = 0; column < lower.size(); ++column) {
    if (!upper[column].empty()) group = upper[column];
    if (lower[column].empty()) {
      lower[column] = upper[column];
    } else if (needs_groups && !group.empty() && group != lower[column]) {
      lower[column].insert(0, group + ' ');
    }
  }
  return lower;
}

}  // namespace

bool is_lower_level(const SampleRow& upper, SampleRows rows) {
  const SampleRow& row = rows[0];
  const SampleRows below = rows.subspan(1);
  bool spans = false, has_value_above_values = false;
  size_t words_above_values = 0;
  for (size_t column = 0, groups = 0; column < row.fields.size(); ++column) {
    spans =
        spans || (groups > 0 && !row[column].empty() && (upper[column].empty() || upper[column] == upper[column - 1]));
    groups += upper[column].empty() ? 0 : 1;
    const auto repeats = [&](const SampleRow& other) { return other[column] == row[column]; };
    if (is_missing_word(row[column]) || !column_of(below, column).mostly_values()) continue;
    const bool is_heading = is_word(row[column]) && std::ranges::none_of(below, repeats);
    words_above_values += is_heading ? 1 : 0;
    has_value_above_values = has_value_above_values || !is_heading;
  }
  const auto is_like_corner = [&](const SampleRow& other) { return other[0].empty() || other[0] == upper[0]; };
  // The first column mostly has no second level: its cell is empty, or merged with the one above.
  const bool has_corner = is_like_corner(row) && std::ranges::none_of(below, is_like_corner);
  const bool heads_values = words_above_values > 1 && !has_value_above_values;
  return row.fields != upper.fields && !below.empty() &&
         (spans ? has_corner || heads_values : has_corner && heads_values);
}

size_t join_header_levels(SampleRows rows, size_t at, HeaderNames& names) {
  constexpr size_t kMostLevels = 4;
  const size_t found = at;
  size_t top = at;
  // Wide groups leave their row so empty that it passes for a title. A cell in the corner is one.
  while (top > 0 && found - top < kMostLevels && rows[top - 1].written_fields == rows[at].written_fields &&
         rows[top - 1].fields.size() > 1) {
    HeaderNames groups = rows[--top].fields;
    if (names[0].empty() || names[0] == groups[0]) groups[0].clear();
    if (!are_distinct(names) || std::count(names.begin() + 1, names.end(), "") > 0)
      names = joined_levels(groups, names);
  }
  for (; at + 1 < std::min(rows.size(), found + kMostLevels) && is_lower_level({names}, rows.subspan(at + 1)); ++at)
    names = joined_levels(names, rows[at + 1].fields);
  if (at == top || at + 2 >= rows.size()) return at;

  // Below several levels, pandas gives the names of its index a row of their own. Above them stands nothing, or the
  // name of each level.
  const HeaderNames& index = rows[at + 1].fields;
  for (size_t column = 0; column < index.size(); ++column) {
    const std::string_view highest = rows[top][column], lowest = rows[at][column];
    const bool is_free = highest.empty() || (top == found && !lowest.empty() && lowest != highest);
    if (!is_free || !is_word(index[column]) || index.size() >= names.size()) return at;
  }
  std::ranges::copy(index, names.begin());
  return at + 1;
}

}  // namespace ty::data
