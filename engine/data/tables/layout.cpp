#include "engine/data/tables/layout.h"

#include <algorithm>
#include <array>

#include "engine/data/text/cells.h"
#include "engine/data/text/prose.h"

namespace ty::data {
namespace {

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
  const Sample sample = take_sample(last, layout.separator, RowStyle::table);
  if (sample.rows.empty()) return tail.text.size();
  const std::vector<std::string>& cells = sample.rows[0].fields;
  const std::string word = cells[0].substr(0, cells[0].find(':'));
  if (!is_summing_word(word) || std::ranges::count(layout.summing_words, word) > 0 ||
      std::any_of(cells.begin() + 1, cells.end(), is_word)) {
    return tail.text.size();
  }
  warnings.emplace_back(TY_TEXT("Line {0} (\"{1}\") was skipped as a row of totals. If it is data, move it up."),
                        last.at(0).line, excerpt(trimmed(line)));
  return begin;
}

TableLayout detect_table_layout(const Source& source, const ReadOptions& options) {
  TableLayout layout{sniff(source, options.separator, options.header, {})};
  // Above a column of texts, several words are one more text and no heading.
  constexpr double kFewestWords = 3;
  if (layout.header_warning && layout.width == 1 && count_words(layout.header[0]) >= kFewestWords &&
      mean_words(layout.body, 0) >= kFewestWords)
    layout = {sniff(source, options.separator, false, {})};
  // The sample leaves out a first row that cannot be split.
  if (layout.width == 0) RowReader(source, layout.separator, layout.begin, SIZE_MAX, RowStyle::table).next();
  leave_out_totals(source, layout);
  return layout;
}

}  // namespace ty::data
