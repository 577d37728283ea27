#include "engine/data/graphs/header.h"

#include <algorithm>

#include "engine/data/graphs/column_words.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

using Rows = std::span<const SampleRow>;

constexpr size_t kMostTitleRows = 12;

bool has_word(const SampleRow& row, ColumnWord word) { return std::ranges::count(row.fields, word, column_word) > 0; }

bool has_number(const SampleRow& row) { return std::ranges::any_of(row.fields, is_number); }

/// Whether a cell of the row is a node in those rows. A repeat of the whole row does not count.
bool recurs(const SampleRow& row, Rows below) {
  return std::ranges::any_of(below, [&](const SampleRow& other) {
    return other.fields != row.fields && std::ranges::any_of(other.fields, [&](const std::string& field) {
             return !field.empty() && (field == row[0] || field == row[1]);
           });
  });
}

/// Whether the row has headings such as protein1 and protein2, or gene_a and gene_b, while the nodes are not named that
/// way.
bool is_numbered_pair(const SampleRow& row, Rows below) {
  const std::optional<std::string> stem = stem_of_pair(row[0], row[1]);
  return stem && std::ranges::none_of(below, [&](const SampleRow& other) {
           return other.fields != row.fields &&
                  (simplified(other[0]).starts_with(*stem) || simplified(other[1]).starts_with(*stem));
         });
}

/// Whether the row is what pandas writes for columns without names: "0,1,2", or ",0,1,2" with its index.
bool counts_columns(const SampleRow& row) {
  const size_t first = row[0].empty() ? 1 : 0;
  for (size_t column = first; column < row.fields.size(); ++column) {
    if (row[column] != std::to_string(column - first)) return false;
  }
  return row.fields.size() >= first + 2;
}

enum class EdgeRowKind { edge, maybe_header, header };

EdgeRowKind classify_edge_row(const SampleRow& row, Rows below) {
  if (row.fields.size() < 2) return EdgeRowKind::edge;
  const size_t width = usual_width(below);
  if (names_both_ends(row) && !has_number(row))
    return recurs(row, below) ? EdgeRowKind::maybe_header : EdgeRowKind::header;
  if (below.empty() || (row.written_fields != width && row.fields.size() != width)) return EdgeRowKind::edge;
  if (counts_columns(row)) {
    if (row[0].empty()) return EdgeRowKind::header;
    const bool named =
        std::ranges::none_of(below, [](const SampleRow& r) { return is_number(r[0]) || is_number(r[1]); });
    return named ? EdgeRowKind::maybe_header : EdgeRowKind::edge;
  }
  if (names_both_ends(row) && !recurs(row, below)) return EdgeRowKind::maybe_header;
  if (has_number(row)) return EdgeRowKind::edge;
  if (column_word(row[row.fields.size() - 1]) == ColumnWord::weight && width > 2) {
    return EdgeRowKind::header;
  }
  if (recurs(row, below)) return EdgeRowKind::edge;
  if (holds_numbers(below, 0) && (row[0].empty() || holds_numbers(below, 1))) return EdgeRowKind::header;
  for (size_t column = 0; column < row.fields.size(); ++column) {
    if (!holds_numbers(below, column) || row[column].empty()) continue;
    return column_word(row[column]) == ColumnWord::unknown ? EdgeRowKind::maybe_header : EdgeRowKind::header;
  }
  const bool known_words = column_word(row[0]) != ColumnWord::unknown && column_word(row[1]) != ColumnWord::unknown;
  const auto ends = std::ranges::count(row.fields, ColumnWord::node, column_word);
  return known_words || (ends >= 2 && width > 2) || is_numbered_pair(row, below) ? EdgeRowKind::maybe_header
                                                                                 : EdgeRowKind::edge;
}

/// Whether a row above the header is a title, which cannot be mistaken for an edge.
bool is_title(const SampleRow& row, const SampleRow& header, Rows rows) {
  const size_t width = row.fields.size();
  if (width != header.fields.size() && width != rows.back().fields.size()) return true;
  return !is_number(row[0]) && !recurs(row, rows);
}

/// Counts the titles of a file without a header. Only words above numbered nodes are surely not edges.
size_t count_titles_above_numbers(Rows rows) {
  const size_t titles =
      std::ranges::find_if(rows, [](const SampleRow& row) { return is_number(row[0]); }) - rows.begin();
  const Rows body = rows.subspan(titles);
  if (titles > kMostTitleRows || !holds_numbers(body, 0) || !holds_numbers(body, 1)) return 0;
  const auto could_be_edge = [&](const SampleRow& row) { return row.fields.size() == body[0].fields.size(); };
  return std::ranges::any_of(rows.first(titles), could_be_edge) ? 0 : titles;
}

}  // namespace

bool names_both_ends(const SampleRow& row) {
  return has_word(row, ColumnWord::source) && has_word(row, ColumnWord::target);
}

bool holds_numbers(Rows rows, size_t column) {
  return std::ranges::any_of(rows, [&](const SampleRow& row) { return !row[column].empty(); }) &&
         std::ranges::all_of(rows, [&](const SampleRow& row) { return row[column].empty() || is_number(row[column]); });
}

Heading find_heading(Rows rows, std::optional<bool> given) {
  if (rows.empty()) return {};
  Heading heading;
  for (size_t index = 0; index < std::min(rows.size(), kMostTitleRows); ++index) {
    const Rows below = rows.subspan(index + 1);
    const EdgeRowKind kind = classify_edge_row(rows[index], below);
    if (kind == EdgeRowKind::edge) continue;
    const Rows above = rows.first(index);
    if (!std::ranges::all_of(above, [&](const SampleRow& row) { return is_title(row, rows[index], rows); })) break;
    // Below another row of its own width, only the plainest header is believed.
    const bool follows_its_like = index > 0 && rows[index - 1].fields.size() == rows[index].fields.size();
    if (follows_its_like && kind != EdgeRowKind::header) continue;
    if (heading.has_header && !names_both_ends(rows[index])) continue;
    heading = {index + 1, true, kind == EdgeRowKind::header};
    if (names_both_ends(rows[index])) break;
  }
  if (!heading.has_header && given != true) heading.body = count_titles_above_numbers(rows);
  if (!given) return heading;
  if (*given && !heading.has_header) {
    const auto header = std::ranges::find(rows, usual_width(rows), &SampleRow::written_fields);
    return {static_cast<size_t>(header - rows.begin()) + 1, true};
  }
  if (!*given && heading.has_header) return {heading.body - 1};
  return {heading.body, heading.has_header};
}

}  // namespace ty::data
