#include "engine/data/text/dialect.h"

#include <algorithm>

#include "engine/data/text/cells.h"
#include "engine/data/text/header_levels.h"

namespace ty::data {
namespace {

constexpr size_t kMostTitlesLikeData = 12;

bool is_filled(std::string_view cell) { return !cell.empty(); }
bool has_value(const SampleRow& row) { return std::ranges::any_of(row.fields, is_value); }

/// Returns the row's values if they are at least `fewest` whole numbers, side by side. Words may stand around them.
std::vector<uint64_t> run_of_integers(const SampleRow& row, size_t fewest) {
  std::vector<uint64_t> numbers;
  auto cell = std::ranges::find_if(row.fields, is_value);
  for (; cell != row.fields.end() && whole_number(*cell); ++cell) numbers.push_back(whole_number(*cell).value_or(0));
  if (numbers.size() < fewest || !std::all_of(cell, row.fields.end(), is_word)) numbers.clear();
  return numbers;
}

bool rise_by_one(const std::vector<uint64_t>& numbers) {
  const auto skips = [](uint64_t one, uint64_t next) { return next != one + 1; };
  return !numbers.empty() && std::ranges::adjacent_find(numbers, skips) == numbers.end();
}

/// Whether the row counts from 0, as pandas' header for unnamed columns does, or is years that rise.
bool counts_up(const SampleRow& row, size_t fewest) {
  const std::vector<uint64_t> numbers = run_of_integers(row, fewest);
  if (numbers.empty()) return false;
  if (numbers[0] == 0) return rise_by_one(numbers);
  return numbers[0] >= 1800 && numbers.back() <= 2200 &&
         std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
}

/// Whether the row numbers its columns from 1. Data often begins so too, so it takes more of them and no like row
/// below.
bool counts_from_one(const SampleRow& row, SampleRows below) {
  constexpr size_t kFewest = 5;
  const auto counts = [](const SampleRow& one) { return rise_by_one(run_of_integers(one, kFewest)); };
  const std::vector<uint64_t> numbers = run_of_integers(row, kFewest);
  return rise_by_one(numbers) && numbers[0] == 1 && !below.empty() && std::ranges::none_of(below, counts);
}

class HeaderFinder {
 public:
  HeaderFinder(SampleRows rows, const RowHints& hints)
      : rows_(rows),
        hints_(hints),
        is_list_(hints.style == RowStyle::list),
        width_(usual_width(rows.subspan(rows.size() > 1 ? 1 : 0))) {}

  /// Returns the index of a list's header, where only the option says that there is one.
  size_t find_stated() const {
    size_t at = 0;
    while (rows_[at].written_fields != width_ && judge_words(at) != RowKind::surely_data) ++at;
    return at > 0 && judge_words(at) == RowKind::surely_data ? at - 1 : at;
  }

  /// Returns the index of the header and how sure it is, or that of the first row of data.
  std::pair<size_t, RowKind> find() const {
    std::optional<std::pair<size_t, RowKind>> found;
    for (size_t at = 0; at < rows_.size() && judge_words(at) != RowKind::surely_data; ++at) {
      const RowKind kind = may_be_header(at) ? classify(at) : RowKind::data;
      const bool is_named = judge_words(at) == RowKind::header;
      // Below a row of its own shape, only the plainest header is believed.
      const bool follows_its_like = at > 0 && !is_thin(at - 1);
      if (kind != RowKind::data && (!follows_its_like || (kind == RowKind::header && (!found || is_named)))) {
        found = {at, kind};
        if (is_named) break;
      }
      if (!may_be_title(at)) break;
    }
    return found.value_or(std::pair(count_notes(), RowKind::data));
  }

 private:
  SampleRows below(size_t at) const { return rows_.subspan(at + 1); }

  RowKind judge_words(size_t at) const {
    return hints_.judge_words == nullptr ? RowKind::data : hints_.judge_words(rows_[at], below(at));
  }

  bool is_lone(size_t at) const { return width_ > 1 && rows_[at].fields.size() == 1 && !is_value(rows_[at][0]); }

  /// Whether the row has another shape than the data.
  bool is_thin(size_t at) const {
    const SampleRow& row = rows_[at];
    const size_t filled = row.fields.size() - std::ranges::count(row.fields, "");
    return is_lone(at) || starts_as_comment(row[0]) || (!is_list_ && filled * 2 <= width_) ||
           row.written_fields != width_;
  }

  /// Between blanks, a title may well have as many words as a list has columns.
  bool may_be_title(size_t at) const {
    return is_thin(at) || (is_list_ && at < kMostTitlesLikeData && !is_number(rows_[at][0]) && !recurs(at));
  }

  /// A header may start like a comment, or be wider or narrower than its rows.
  bool may_be_header(size_t at) const {
    if (!is_thin(at) || judge_words(at) == RowKind::header) return true;
    const auto words = static_cast<size_t>(std::ranges::count_if(rows_[at].fields, is_word));
    if (is_list_) return rows_[at].fields.size() == width_;
    return !is_lone(at) && words * 2 > width_ &&
           (at + 1 == rows_.size() || !is_thin(at + 1) || rows_[at].written_fields == width_);
  }

  /// Whether a cell of the row stands again in its column, or a list's name in any. A repeat of the row does not count.
  /// `counts` picks the cells that matter.
  bool recurs(size_t at, bool (*counts)(std::string_view) = is_filled) const {
    const SampleRow& row = rows_[at];
    return std::ranges::any_of(below(at), [&](const SampleRow& other) {
      for (size_t column = 0; column < other.fields.size() && other.fields != row.fields; ++column) {
        const std::string_view cell = other[column];
        if (counts(cell) && (is_list_ ? cell == row[0] || cell == row[1] : cell == row[column])) return true;
      }
      return false;
    });
  }

  /// Whether the column holds numbers or dates. A table's may have a few stray words, but among a list's they are
  /// names.
  bool holds_values(size_t at, size_t column) const {
    const ColumnView cells = column_of(below(at), column);
    return cells.mostly_values() && !(is_list_ && cells.any(is_word));
  }

  RowKind classify(size_t at) const {
    using enum RowKind;
    const SampleRow& row = rows_[at];
    const RowKind by_words = judge_words(at);
    if (by_words == header)
      return !recurs(at) && !has_value(row) ? header : recurs(at) && has_value(row) ? data : maybe_header;
    bool heads_values = false, is_above_values = false;
    for (size_t column = 0; column < row.fields.size() && !heads_values; ++column) {
      if (row[column].empty() || !holds_values(at, column)) continue;
      is_above_values = true;
      heads_values = is_word(row[column]);
    }
    if (!is_list_) {
      if (heads_values) return header;
      if (at + 1 < rows_.size() && !has_value(row) && is_lower_level(row, below(at)) && classify(at + 1) == header)
        return header;
      // pandas leaves the heading of its index empty.
      const auto counts = [](const SampleRow& one) { return counts_up(one, one[0].empty() && one[1] == "0" ? 2 : 3); };
      const bool is_numbered =
          (counts(row) && std::ranges::none_of(below(at), counts)) || counts_from_one(row, below(at));
      if (is_numbered && !recurs(at, is_word)) return maybe_header;
      return is_above_values || has_value(row) || recurs(at) ? data : maybe_header;
    }
    if (row.fields.size() < 2 || below(at).empty()) return data;
    if (counts_up(row, 2) && (row[0] == "0" || (row[0].empty() && row[1] == "0"))) {
      const auto is_numbered = [](const SampleRow& other) { return is_number(other[0]) || is_number(other[1]); };
      return row[0].empty() ? header : std::ranges::none_of(below(at), is_numbered) ? maybe_header : data;
    }
    if (has_value(row) || recurs(at)) return data;
    if (!heads_values) return by_words;
    const bool has_numbered_names = holds_values(at, 0) && (row[0].empty() || holds_values(at, 1));
    return has_numbered_names || by_words != data ? header : maybe_header;
  }

  /// Counts the rows above the data of a file without a header, which cannot be mistaken for data.
  size_t count_notes() const {
    const SampleRows full = rows_.subspan(std::ranges::find(rows_, width_, &SampleRow::written_fields) - rows_.begin());
    const bool has_numbered_names = column_of(full, 0).holds(is_number) && column_of(full, 1).holds(is_number);
    const auto is_note = [&](size_t at) {
      const SampleRow& row = rows_[at];
      if (judge_words(at) == RowKind::surely_data) return false;
      if (!is_list_) return is_lone(at) || (starts_as_comment(row[0]) && row.written_fields != width_);
      if (!is_thin(at) || is_number(row[0]) || at >= kMostTitlesLikeData) return false;
      return has_numbered_names || (!recurs(at) && (row.fields.size() == 1 || (width_ > 2 && row.fields.size() > 2)));
    };
    size_t notes = 0;
    while (notes + 1 < rows_.size() && is_note(notes)) ++notes;
    return notes;
  }

  SampleRows rows_;
  const RowHints& hints_;
  bool is_list_;
  size_t width_;
};

/// R writes no heading above its row names, so its header is one name short.
bool has_row_names(const Source& source, const SampleRow& header, const Dialect& dialect, RowStyle style) {
  constexpr size_t kFewestUnquoted = 5;
  if (dialect.width != header.written_fields + 1) return false;
  const bool quoted = source.text[dialect.body[0].begin] == '"';
  if (style == RowStyle::list) return quoted && dialect.column(0).counts_rows();
  const size_t names =
      dialect.column(0).distinct([](std::string_view cell) { return whole_number(cell) || is_word(cell); });
  return (quoted && source.text[header.begin] == '"') || (names == dialect.body.size() && names >= kFewestUnquoted);
}

}  // namespace

Dialect sniff(const Source& source, std::optional<char> separator, std::optional<bool> header, const RowHints& hints) {
  const Sample sample = take_sample(source, separator, hints.style);
  Dialect dialect{.separator = sample.separator, .begin = sample.begin};
  if (sample.rows.empty()) return dialect;
  const HeaderFinder finder(sample.rows, hints);
  auto [titles, kind] = finder.find();
  const bool has_header = header.value_or(kind != RowKind::data);
  if (has_header && kind == RowKind::data && hints.style == RowStyle::list) titles = finder.find_stated();
  const SampleRow& first = sample.rows[titles];
  if (titles > 0) {
    dialect.warnings.emplace_back(TY_TEXT("The text above line {0} was skipped as a title."),
                                  source.at(first.begin).line);
  }
  if (has_header) dialect.header = first.fields;
  const size_t last =
      has_header && hints.style == RowStyle::table ? join_header_levels(sample.rows, titles, dialect.header) : titles;
  if (last > titles) {
    dialect.warnings.emplace_back(TY_TEXT("Lines {0} to {1} were read as one header."), source.at(first.begin).line,
                                  source.at(sample.rows[last].begin).line);
  }
  if (titles > 0 || has_header) dialect.begin = has_header ? sample.rows[last].end : first.begin;
  dialect.body.assign(sample.rows.begin() + static_cast<ptrdiff_t>(last) + (has_header ? 1 : 0), sample.rows.end());
  const size_t usual = usual_width(dialect.body);
  for (const SampleRow& row : dialect.body) {
    if (row.written_fields == usual) dialect.width = std::max(dialect.width, row.fields.size());
  }
  if (!has_header) return dialect;

  if (has_row_names(source, first, dialect, hints.style)) dialect.header.insert(dialect.header.begin(), "");
  dialect.width = std::max(dialect.header.size(), std::min(dialect.width, first.written_fields));
  dialect.header.resize(dialect.width);
  if (kind == RowKind::maybe_header && !header) {
    dialect.header_warning.emplace(
        TY_TEXT("Line {0} (\"{1}\") was read as a header. If it is data, set the header option to false."),
        source.at(first.begin).line, excerpt(joined(first.fields, " ")));
  }
  return dialect;
}

}  // namespace ty::data
