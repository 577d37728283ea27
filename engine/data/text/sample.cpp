#include "engine/data/text/sample.h"

#include <algorithm>
#include <map>

#include "engine/core/memory_claim.h"
#include "engine/data/text/cells.h"

namespace ty::data {
namespace {

constexpr size_t kSampleRows = 200;
constexpr size_t kSampleBytes = size_t{1} << 19;

Sample split_with(const Source& source, char separator, size_t begin, RowStyle style = RowStyle::list) {
  Sample sample{separator, begin};
  RowReader reader(source, separator, begin, SIZE_MAX, style);
  try {
    while (sample.rows.size() < kSampleRows && reader.next()) {
      // The row is copied here, and may be again as a header.
      require_memory(2.0 * (reader.position() - reader.row_begin() + reader.fields().size() * sizeof(std::string)));
      sample.rows.push_back({std::vector<std::string>(reader.fields().begin(), reader.fields().end()),
                             reader.written_fields(), reader.row_begin(), reader.position()});
      if (reader.position() - sample.rows.front().begin > kSampleBytes) break;
    }
  } catch (const InputError&) {
    // Either the separator is wrong, or the full read reports this row.
    return sample;
  }
  return sample;
}

bool is_split(const SampleRow& row) { return row.written_fields > 1; }

/// Whether the sample's separator splits most rows, or all that follow a title.
bool splits(const Sample& sample) {
  const auto count = std::ranges::count_if(sample.rows, is_split);
  const auto after_title = sample.rows.end() - std::ranges::find_if(sample.rows, is_split);
  return count * 2 > std::ssize(sample.rows) ||
         (count > 1 && count == after_title && count + 4 >= std::ssize(sample.rows));
}

bool is_even(const Sample& sample) {
  return !sample.rows.empty() && std::ranges::all_of(sample.rows, [&](const SampleRow& row) {
    return row.fields.size() > 1 && row.fields.size() == sample.rows[0].fields.size() &&
           std::ranges::count(row.fields, "") == 0;
  });
}

/// Whether the commas are decimal marks, as in "a b 1,5".
bool commas_are_decimal(const Sample& blanks) {
  if (!is_even(blanks)) return false;
  return std::ranges::all_of(blanks.rows, [](const SampleRow& row) {
    for (size_t column = 0; column < row.fields.size(); ++column) {
      const std::string_view field = row[column];
      if (field.find(',') == std::string_view::npos || field.starts_with("{'")) continue;
      if (column < 2 || !is_number(field)) return false;
    }
    return true;
  });
}

/// Whether the tabs only pad another separator, as in "a,<tab>b".
bool tabs_only_pad(const Sample& tabs) {
  return std::ranges::all_of(tabs.rows,
                             [](const SampleRow& row) { return row[0].ends_with(',') || row[0].ends_with(';'); });
}

/// Between blanks, a run of tabs is one separator. In a table, the cells between them are empty.
bool tabs_stand_for_blanks(const Sample& tabs, const Sample& blanks, RowStyle style) {
  const auto usual = std::ranges::count(tabs.rows, usual_width(tabs.rows), &SampleRow::written_fields);
  return !is_even(tabs) && is_even(blanks) && (style == RowStyle::list || usual < std::ssize(tabs.rows));
}

/// Whether each line below the first is one date, whose blanks and commas part no columns: "Dec 31, 2024 12:00".
bool is_column_of_dates(const Source& source, const Sample& lines) {
  return lines.rows.size() > 1 && std::all_of(lines.rows.begin() + 1, lines.rows.end(), [&](const SampleRow& row) {
           return read_date(trimmed(source.text.substr(row.begin, row.end - row.begin))).any();
         });
}

/// Whether each line is one text. Its blanks and commas then give the lines all sorts of widths.
bool is_column_of_texts(const Source& source, const Sample& blanks) {
  constexpr size_t kFewestWords = 3;
  const auto is_regular = [](const Sample& sample) {
    const size_t usual = usual_width(sample.rows);
    return usual > 1 &&
           3 * std::ranges::count(sample.rows, usual, &SampleRow::written_fields) >= 2 * std::ssize(sample.rows);
  };
  size_t fields = 0, words = 0;
  for (const SampleRow& row : blanks.rows) {
    fields += row.fields.size();
    words += std::ranges::count_if(row.fields, is_word);
  }
  if (blanks.rows.empty() || is_regular(blanks) || words < kFewestWords * blanks.rows.size() || 5 * words < 4 * fields)
    return false;
  // A header tells a table whose texts lack their quotes, which is a fault to report.
  const auto parts_columns = [&](char separator) {
    const Sample sample = split_with(source, separator, 0);
    return is_regular(sample) || (splits(sample) && sample.rows[0].written_fields >= blanks.rows[0].written_fields &&
                                  sample.rows[0].written_fields > 1);
  };
  return std::ranges::none_of(std::string_view("\t,;|"), parts_columns);
}

char detect_separator(const Source& source, RowStyle style) {
  const Sample blanks = split_with(source, kBlank, 0);
  if (style == RowStyle::table && splits(blanks) && is_column_of_dates(source, blanks)) return '\t';
  if (style == RowStyle::table && is_column_of_texts(source, split_with(source, kBlank, 0, style))) return '\t';
  // Separators that are rare in names are tried first: a name often holds a space or a comma, and hardly ever a tab.
  for (const char candidate : {'\t', kDoubleColon, ';', '|', ','}) {
    const Sample sample = split_with(source, candidate, 0);
    if (!splits(sample)) continue;
    if (candidate == '\t' && tabs_only_pad(sample)) continue;
    if (candidate == '\t' && tabs_stand_for_blanks(sample, blanks, style)) break;
    if (candidate == ',' && commas_are_decimal(blanks)) break;
    // Names such as std::map and fe80::1 hold two colons too, and so only numbered rows are believed.
    if (candidate == kDoubleColon && !(column_of(sample.rows, 0).holds(is_number) ||
                                       column_of(SampleRows(sample.rows).subspan(1), 0).holds(is_number)))
      continue;
    // This separator may only be joining the items of a list inside a comma-separated cell.
    if ((candidate == ';' || candidate == '|') && !is_even(sample) && is_even(split_with(source, ',', 0))) return ',';
    return candidate;
  }
  return kBlank;
}

}  // namespace

Sample take_sample(const Source& source, std::optional<char> separator, RowStyle style) {
  const std::string_view start = source.text.substr(0, 64);
  std::string_view first_line = start.substr(0, start.find_first_of("\r\n"));
  const size_t begin = first_line.size();
  if (first_line.starts_with('"')) first_line.remove_prefix(1);
  if (first_line.size() > 4 && lower_case(first_line.substr(0, 4)) == "sep=" &&
      std::string_view(" \t,;|").find(first_line[4]) != std::string_view::npos) {
    return split_with(source, separator.value_or(first_line[4]), begin, style);
  }
  return split_with(source, separator ? *separator : detect_separator(source, style), 0, style);
}

size_t usual_width(SampleRows rows) {
  std::map<size_t, int> votes;
  for (const SampleRow& row : rows) ++votes[row.written_fields];
  size_t usual = 0;
  for (const SampleRow& row : rows) {
    if (votes[row.written_fields] > votes[usual]) usual = row.written_fields;
  }
  return usual;
}

}  // namespace ty::data
