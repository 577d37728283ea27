#include "engine/data/tables/layout.h"

#include <algorithm>
#include <array>

#include "engine/data/tables/cells.h"

namespace ty::data {
namespace {

using Rows = std::span<const SampleRow>;

constexpr size_t kLayoutRows = 200;
constexpr size_t kLayoutBytes = size_t{1} << 19;

/// Unlike an edge list's, a table's rows may start with a comment's mark: "# of rooms", "% fat", "#ff0000".
std::vector<SampleRow> first_rows(const Source& source, char separator, size_t begin) {
  std::vector<SampleRow> rows;
  RowReader reader(source, separator, begin);
  reader.keep_comments();
  try {
    while (rows.size() < kLayoutRows && reader.position() < kLayoutBytes && reader.next()) {
      rows.push_back({{reader.fields().begin(), reader.fields().end()},
                      reader.written_fields(),
                      reader.row_begin(),
                      reader.position()});
    }
  } catch (const InputError&) {
    // Otherwise the full read reports this row.
    if (rows.empty()) throw;
  }
  return rows;
}

bool is_value(std::string_view cell) {
  return !is_missing_word(cell) && (read_amount(cell).readings.any() || read_date(cell).any());
}

bool is_word(std::string_view cell) { return !is_missing_word(cell) && !is_value(cell); }

size_t filled(const SampleRow& row) { return row.fields.size() - std::ranges::count(row.fields, ""); }

bool is_comment(const SampleRow& row) {
  return row[0].starts_with('#') || row[0].starts_with('%') || row[0].starts_with("//");
}

/// Whether the row has a word above a column of numbers or dates.
bool names_values(const SampleRow& row, Rows below, bool& has_values) {
  for (size_t column = 0; column < usual_width(below); ++column) {
    const auto count = [&](auto test) {
      return std::ranges::count_if(below, [&](const SampleRow& r) { return test(r[column]); });
    };
    if (count(is_value) <= 3 * count(is_word)) continue;
    has_values = has_values || !row[column].empty();
    if (is_word(row[column])) return true;
  }
  return false;
}

/// Whether the row is integers that rise by one, as in pandas's header for unnamed columns, or a run of years.
bool counts_up(const SampleRow& row, Rows below) {
  const auto counts = [](const SampleRow& r) {
    const size_t first = std::ranges::find_if(r.fields, is_value) - r.fields.begin();
    const auto start = whole_number(r[first]);
    if (!start || r.fields.size() < first + 3 || (*start != 0 && (*start < 1800 || *start > 2200))) return false;
    for (size_t column = first; column < r.fields.size(); ++column) {
      if (whole_number(r[column]) != *start + column - first) return false;
    }
    return true;
  };
  return counts(row) && std::ranges::none_of(below, counts);
}

enum class RowKind { data, maybe_header, header };

RowKind classify_row(const SampleRow& row, Rows below) {
  bool has_values = false;
  if (names_values(row, below, has_values)) return RowKind::header;
  if (counts_up(row, below)) return RowKind::maybe_header;
  if (has_values || std::ranges::any_of(row.fields, is_value)) return RowKind::data;
  for (const SampleRow& other : below) {
    for (size_t column = 0; column < row.fields.size() && other.fields != row.fields; ++column) {
      if (!row[column].empty() && other[column] == row[column]) return RowKind::data;
    }
  }
  return RowKind::maybe_header;
}

/// Counts the rows above the header, or above the data if there is none.
size_t count_titles(Rows rows, size_t width) {
  const auto is_lone = [&](const SampleRow& row) { return width > 1 && row.fields.size() == 1 && !is_value(row[0]); };
  const auto may_be_title = [&](const SampleRow& row) {
    return is_lone(row) || is_comment(row) || filled(row) * 2 <= width || row.written_fields != width;
  };
  const auto is_header = [&](size_t index) {
    const SampleRow& row = rows[index];
    const auto words = static_cast<size_t>(std::ranges::count_if(row.fields, is_word));
    return !is_lone(row) && (words * 2 > width || !may_be_title(row)) &&
           classify_row(row, rows.subspan(index + 1)) != RowKind::data;
  };
  const size_t first_full = std::ranges::find_if_not(rows, may_be_title) - rows.begin();
  if (first_full < rows.size() && is_header(first_full)) return first_full;
  // The row before may still be a header that starts like a comment, or is wider or narrower than its rows.
  if (first_full > 0 && is_header(first_full - 1)) return first_full - 1;
  const auto is_note = [&](const SampleRow& row) {
    return is_lone(row) || (is_comment(row) && row.written_fields != width);
  };
  return std::min<size_t>(std::ranges::find_if_not(rows, is_note) - rows.begin(), rows.size() - 1);
}

/// An edge list takes a run of tabs for one blank. In a table, the cells between them are empty.
Sample sample_table(const Source& source, std::optional<char> separator) {
  Sample sample = take_sample(source, separator);
  if (separator || sample.separator != kBlank) return sample;
  Sample tabs = take_sample(source, '\t');
  const size_t width = usual_width(tabs.rows);
  const bool even =
      width > 1 && std::ranges::count(tabs.rows, width, &SampleRow::written_fields) == std::ssize(tabs.rows);
  return even ? std::move(tabs) : std::move(sample);
}

size_t last_line_begin(std::string_view text) {
  return text.find_last_of("\r\n", text.find_last_not_of(" \t\r\n,;|")) + 1;
}

bool is_summing_word(std::string_view word) {
  constexpr std::array<std::string_view, 6> kWords = {"total", "totals", "grand total", "sum", "summe", "gesamt"};
  return std::ranges::count(kWords, lower_case(word)) > 0;
}

void leave_out_totals(const Source& source, TableLayout& layout) {
  const size_t last = source.whole ? last_line_begin(source.text) : SIZE_MAX;
  for (const SampleRow& row : layout.body) {
    if (row.begin < last && is_summing_word(row[0])) layout.summing_words.emplace_back(row[0]);
  }
  if (!source.whole) return;
  layout.end = end_before_totals(source, layout.begin, layout, layout.warnings);
  std::erase_if(layout.body, [&](const SampleRow& row) { return row.begin >= layout.end; });
}

}  // namespace

size_t end_before_totals(const Source& tail, size_t first_row, const TableLayout& layout, std::vector<Text>& warnings) {
  const size_t begin = last_line_begin(tail.text);
  if (begin <= first_row) return tail.text.size();
  Source last = tail;
  const std::string_view line = last.text = tail.text.substr(begin);
  last.lines_before = tail.at(begin).line - 1;
  const size_t word_begin = line.starts_with('"') ? 1 : 0;
  const std::string_view word = line.substr(word_begin, line.find_first_of("\":\t,;|", word_begin) - word_begin);
  if (!is_summing_word(word) || std::ranges::count(layout.summing_words, word) > 0 ||
      std::ranges::count_if(first_rows(last, layout.separator, 0).at(0).fields, is_word) > 1) {
    return tail.text.size();
  }
  warnings.emplace_back(TY_TEXT("Line {0} (\"{1}\") was skipped as a row of totals. If it is data, move it up."),
                        last.at(0).line, excerpt(trimmed(line)));
  return begin;
}

TableLayout detect_table_layout(const Source& source, const ReadOptions& options) {
  const Sample sample = sample_table(source, options.separator);
  TableLayout layout{.separator = sample.separator};
  const std::vector<SampleRow> all = first_rows(source, layout.separator, sample.begin);
  if (all.empty()) return layout;
  const size_t usual = usual_width(all.size() > 1 ? Rows(all).subspan(1) : all);
  if (usual > kMostTableColumns) {
    throw InputError({source.file}, TY_TEXT("This table has {0} columns, and the most is {1}. Remove some."), usual,
                     kMostTableColumns);
  }
  const size_t titles = count_titles(all, usual);
  const SampleRow& first = all[titles];
  if (titles > 0)
    layout.warnings.emplace_back(TY_TEXT("The text above line {0} was skipped as a title."),
                                 source.at(first.begin).line);

  const RowKind kind = classify_row(first, Rows(all).subspan(titles + 1));
  const bool has_header = options.header.value_or(kind != RowKind::data);
  layout.body.assign(all.begin() + titles + (has_header ? 1 : 0), all.end());
  layout.begin = has_header ? first.end : first.begin;
  leave_out_totals(source, layout);
  // Separators at the end of every row make no columns.
  for (const SampleRow& row : layout.body) {
    if (row.written_fields == usual) layout.width = std::max(layout.width, row.fields.size());
  }
  if (!has_header) {
    layout.width = std::max<size_t>(layout.width, 1);
    return layout;
  }

  layout.header = first.fields;
  layout.header_line = trimmed(source.text.substr(first.begin, first.end - first.begin));
  // R writes no heading for its row names.
  if (layout.width == first.written_fields + 1 && source.text[layout.body[0].begin] == '"' &&
      source.text[first.begin] == '"') {
    layout.header.insert(layout.header.begin(), "");
  }
  layout.width = std::max(layout.header.size(), std::min(layout.width, first.written_fields));
  layout.header.resize(layout.width);
  if (kind == RowKind::maybe_header && !options.header) {
    layout.header_warning.emplace(
        TY_TEXT("Line {0} (\"{1}\") was read as a header. If it is data, set the header option to false."),
        source.at(first.begin).line, excerpt(joined(first.fields, " ")));
  }
  return layout;
}

}  // namespace ty::data
