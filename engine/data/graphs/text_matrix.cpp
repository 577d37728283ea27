// Reads matrices that were saved as text: an adjacency matrix, and an index with one column for each edge.

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/matrix.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/sample.h"

namespace ty::data {
namespace {

/// Spells the cell as a number, if it is empty, missing, true or false.
std::string_view as_entry(std::string_view cell) {
  if (cell.size() == 1 && cell[0] >= '0' && cell[0] <= '9') return cell;
  if (is_gap(cell) || is_missing_word(cell) || lower_case(cell) == "false") return "0";
  return lower_case(cell) == "true" ? "1" : cell;
}

struct MatrixLayout {
  char separator = kBlank;
  /// The first rows of entries.
  std::vector<SampleRow> body;
  std::vector<std::string> column_names;
  /// It is 1 if the rows have names, and else 0.
  size_t first_column = 0;
  size_t columns = 0;
  bool is_square = false;
  /// The rows have the columns' names.
  bool names_agree = false;

  std::optional<double> entry(size_t row, size_t column) const {
    const Readings number = read_number(as_entry(body[row][first_column + column]));
    return number.with_decimal_point ? number.with_decimal_point : number.with_decimal_comma;
  }
};

/// Counts no further than `most`, and returns that if a row cannot be split: the full read reports it.
size_t count_rows(const Source& source, char separator, size_t begin, size_t most) {
  try {
    size_t rows = 0;
    for (RowReader reader(source, separator, begin); rows < most && reader.next();) ++rows;
    return rows;
  } catch (const InputError&) {
    return most;
  }
}

/// A matrix's header often holds numbers, so only the shape tells it from a row.
MatrixLayout outline_matrix(const Source& source, const ReadOptions& options) {
  Sample sample = take_sample(source, options.separator);
  size_t width = usual_width(SampleRows(sample.rows).subspan(sample.rows.size() > 1 ? 1 : 0));
  const auto is_title = [&](const SampleRow& row) {
    const bool is_lone = row.fields.size() == 1 && is_word(row[0]);
    return is_lone || (row.written_fields + 1 < width && !is_number(row[0]));
  };
  sample.rows.erase(sample.rows.begin(), std::ranges::find_if_not(sample.rows, is_title));
  MatrixLayout layout{.separator = sample.separator, .body = std::move(sample.rows), .columns = width};
  if (layout.body.size() < 2 || width < 2) return layout;
  const auto fills_row = [](const SampleRow& row) { return row.fields.size() == row.written_fields; };
  const size_t trailing = std::ranges::none_of(layout.body, fills_row) && layout.body.size() != width ? 1 : 0;
  layout.columns = width -= trailing;
  const size_t rows = count_rows(source, layout.separator, layout.body[0].begin, width + 2);

  const SampleRow first = layout.body[0];
  // R writes nothing above the row names, and pandas an empty cell.
  const size_t corner = first.written_fields + 1 == width + trailing ? 0 : 1;
  std::set<std::string_view> unmatched(first.fields.begin(), first.fields.end());
  const bool is_distinct = unmatched.size() == first.fields.size();
  const bool has_corner = is_distinct && first.fields.size() + 1 >= width && (corner == 0 || first[0].empty());
  if (corner > 0) unmatched.erase(first[0]);
  layout.names_agree = is_distinct && (corner == 0 || !is_number(first[0])) &&
                       std::all_of(layout.body.begin() + 1, layout.body.end(),
                                   [&](const SampleRow& row) { return unmatched.erase(row[0]) > 0; });
  const bool has_header = options.header.value_or(layout.names_agree || has_corner || is_word(as_entry(first[1])) ||
                                                  (is_distinct && rows == width + 1));
  if ((has_header && (layout.names_agree || has_corner)) || is_word(as_entry(layout.body[1][0])))
    layout.first_column = 1;
  layout.columns -= layout.first_column;
  if (has_header) {
    for (size_t column = 0; column < layout.columns; ++column)
      layout.column_names.emplace_back(first[column + corner * layout.first_column]);
    layout.body.erase(layout.body.begin());
  }
  layout.is_square =
      source.whole && rows - (has_header ? 1 : 0) == layout.columns &&
      std::ranges::count(layout.body, width + trailing, &SampleRow::written_fields) == std::ssize(layout.body);
  return layout;
}

}  // namespace

bool looks_like_adjacency_matrix(const Source& source, const ReadOptions& options) {
  const MatrixLayout layout = outline_matrix(source, options);
  const bool may_be_square = layout.is_square || (layout.names_agree && !source.whole);
  if (layout.body.size() < 2 || !may_be_square) return false;
  bool even_diagonal = true;
  bool symmetric = true;
  bool binary = true;
  for (size_t row = 0; row < std::min(layout.body.size(), layout.columns); ++row) {
    even_diagonal = even_diagonal && layout.entry(row, row) == layout.entry(0, 0);
    for (size_t column = 0; column < layout.columns; ++column) {
      const std::optional<double> entry = layout.entry(row, column);
      if (!entry) return false;
      binary = binary && (*entry == 0 || *entry == 1);
      symmetric = symmetric && (column >= row || entry == layout.entry(column, row));
    }
  }
  // Three rows of three numbers are more often weighted edges.
  const bool is_small_matrix = layout.columns == 3 && symmetric && layout.entry(0, 0) == 0 && even_diagonal;
  return layout.names_agree || is_small_matrix || (layout.columns > 3 && (even_diagonal || symmetric || binary));
}

ParsedGraph read_adjacency_matrix(std::span<const Source> parts, const ReadOptions& options, const Progress& progress) {
  const Source& source = only_part(parts);
  const MatrixLayout layout = outline_matrix(source, options);
  if (layout.body.empty()) return {};
  const std::optional<bool> decimal_comma =
      layout.separator == ';' ? options.decimal_comma : options.decimal_comma == true;
  Matrix matrix{.columns = layout.columns, .column_names = layout.column_names};
  for (RowReader rows(source, layout.separator, layout.body[0].begin); rows.next(); ++matrix.rows) {
    progress.report(TY_TEXT("Reading edges"), static_cast<double>(rows.position()) / source.text.size());
    const size_t width = layout.first_column + layout.columns;
    if (rows.written_fields() < width || rows.fields().size() > width) {
      throw InputError(rows.where(),
                       TY_TEXT("This row of the matrix has {0} cells, where the others have {1}. Fix it."),
                       rows.written_fields(), width);
    }
    if (layout.first_column > 0) {
      make_room(matrix.row_names);
      matrix.row_names.emplace_back(rows.name(0));
    }
    for (size_t column = layout.first_column; column < rows.fields().size(); ++column) {
      const std::string_view cell = as_entry(rows.fields()[column]);
      if (cell == "0") continue;
      const bool is_negative = options.ignores_weights() && cell.starts_with('-');
      matrix.add(matrix.rows, column - layout.first_column,
                 read_weight(cell.substr(is_negative ? 1 : 0), decimal_comma, source, rows.row_begin()));
    }
  }
  if (!source.whole && matrix.rows < matrix.columns) {
    matrix.rows = matrix.columns;
    matrix.row_names.clear();
  }
  return graph_of_matrix(std::move(matrix), source.file, options, progress);
}

bool looks_like_edge_index(const Source& source, const ReadOptions& options) {
  constexpr size_t kFewestEdges = 5;
  RowReader rows(source, take_sample(source, options.separator).separator);
  const auto is_node = [](std::string_view cell) {
    const std::optional<double> number = plain_number(cell);
    return number >= 0 && *number == std::round(*number);
  };
  const auto next_width = [&] {
    return rows.next() && std::ranges::all_of(rows.fields(), is_node) ? rows.fields().size() : 0;
  };
  try {
    const size_t edges = next_width();
    return source.whole && edges >= kFewestEdges && next_width() == edges && !rows.next();
  } catch (const InputError&) {
    return false;
  }
}

ParsedGraph read_edge_index(std::span<const Source> parts, const ReadOptions& options, const Progress& progress) {
  const Source& source = only_part(parts);
  if (!source.whole) return {};
  const Sample sample = take_sample(source, options.separator);
  // A table's fields stay valid for as long as its reader does.
  std::vector<std::vector<std::string_view>> rows;
  RowReader table(source, sample.separator, sample.begin, SIZE_MAX, RowStyle::table);
  if (options.header == true) table.next();
  while (table.next() && rows.size() <= 3) {
    require_memory(static_cast<double>(std::span(table.fields()).size_bytes()));
    if (!table.fields()[0].starts_with('#')) rows.push_back(table.fields());
  }
  if (rows.size() < 2 || rows.size() > 3 || rows[1].size() != rows[0].size() || rows.back().size() != rows[0].size()) {
    throw InputError(
        {source.file},
        TY_TEXT(
            "An edge index is a row of sources, an equally long row of targets, and perhaps one of weights. Fix the file, or set the format option."));
  }
  require_memory(static_cast<double>(source.text.size()));
  std::string text;
  text.reserve(source.text.size() + 1);
  for (size_t edge = 0; edge < rows[0].size(); ++edge) {
    for (size_t row = 0; row < rows.size(); ++row)
      text.append(rows[row][edge]).push_back(row + 1 < rows.size() ? '\t' : '\n');
  }
  return read_tabbed_edges({source.file, text}, options, progress);
}

}  // namespace ty::data
