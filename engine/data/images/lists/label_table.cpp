#include "engine/data/images/lists/label_table.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/images/file_names.h"
#include "engine/data/tables/stream.h"
#include "engine/data/text/dialect.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

constexpr size_t kListStartBytes = size_t{1} << 18;
constexpr std::string_view kBlanks = " \t";
constexpr size_t kNowhere = std::string_view::npos;

bool names_a_picture(const std::vector<std::string>& cells) { return std::ranges::any_of(cells, has_picture_name); }

std::vector<std::string> words_between_blanks(std::string_view text) {
  std::vector<std::string> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    make_room(words);
    words.emplace_back(text.substr(0, text.find_first_of(kBlanks)));
  }
  return words;
}

bool are_numbers(const std::vector<std::string>& words) { return std::ranges::all_of(words, is_number); }

/// Puts tabs between the path and the labels of a Caffe list's line. The path ends with a picture's extension, or else
/// before the last word. Words after it are one class's name.
std::string with_tabs(std::string_view line, bool list_names_pictures) {
  const bool quoted = line.starts_with('"') && line.find('"', 1) != kNowhere;
  size_t end = quoted ? line.find('"', 1) + 1 : end_of_picture_name(line);
  if (end == kNowhere) {
    const std::vector<std::string> words = words_between_blanks(line);
    if (list_names_pictures && !is_number(words.back())) return joined(words, "\t");
    end = std::min(line.find_last_of(kBlanks), line.size());
  }
  const std::vector<std::string> labels = words_between_blanks(line.substr(end));
  return std::string(line.substr(0, end)) + (labels.empty() ? "" : "\t") +
         joined(labels, are_numbers(labels) ? "\t" : " ");
}

/// Whether each row is a path, which may hold blanks and commas, and then its labels between blanks.
bool is_caffe_list(const Source& start, const ReadOptions& options) {
  const Dialect dialect = sniff(start, options.separator, options.header, {});
  if (dialect.body.empty()) return dialect.separator == kBlank;
  const std::vector<std::string>& last = dialect.body.back().fields;
  const bool has_header = !dialect.header.empty() && !names_a_picture(dialect.header);
  if (dialect.separator != kBlank) {
    if (options.separator || has_header) return false;
    if (dialect.separator == '\t' && last.size() == 2 && are_numbers(words_between_blanks(last[1]))) return true;
    return !names_a_picture(last) && end_of_picture_name(joined(last, {&dialect.separator, 1})) != kNowhere;
  }
  if (!std::ranges::all_of(dialect.body, [&](const SampleRow& row) { return row.fields.size() == dialect.width; }))
    return true;
  const bool path_is_later = names_a_picture(last) && !has_picture_name(last[0]);
  if (has_header)
    return std::ranges::count(dialect.header, "") > (start.text.starts_with('"') ? 1 : 0) ||
           (dialect.width <= 2 && !path_is_later);
  // "7 a.png" is a number and a picture, unless there is a picture of that whole name.
  const std::string line = joined(last, " ");
  std::error_code failure;
  return !path_is_later || fs::exists(start.file.parent_path() / line.substr(0, end_of_picture_name(line)), failure) ||
         (!whole_number(last[0]) && !fs::exists(start.file.parent_path() / last[1], failure)) ||
         (!has_picture_name(last.back()) && !dialect.column(0).counts_rows());
}

/// Tells a header by its lack of a picture's name.
RowKind judge_list_row(const SampleRow& row, SampleRows below) {
  const bool heads_pictures = !below.empty() && names_a_picture(below[0].fields) && !names_a_picture(row.fields);
  return heads_pictures && std::ranges::none_of(row.fields, is_number) ? RowKind::header : RowKind::data;
}

}  // namespace

size_t end_of_picture_name(std::string_view text) {
  for (size_t end = text.find_first_of(kBlanks);; end = text.find_first_of(kBlanks, end + 1)) {
    if (has_picture_name(text.substr(0, end))) return std::min(end, text.size());
    if (end == kNowhere) return end;
  }
}

LabelTable::LabelTable(fs::path path, const ReadOptions& options, Extent extent)
    : file(std::move(path)), parts_{{0, file}} {
  const TextFile text(file, options.encoding);
  if (is_table_in_parts(file) || table_format(text) != TableFormat::text ||
      !is_caffe_list(open_source(text, {}, kListStartBytes), options)) {
    read_table(options, extent);
  } else {
    read_caffe_list(open_source(text, {}, extent == Extent::start ? kListStartBytes : SIZE_MAX), options.header);
  }
}

void LabelTable::read_table(ReadOptions options, Extent extent) {
  std::optional<TableStream> stream(std::in_place, file, options, Progress{}, extent);
  const TablePart& guess = stream->first();
  // Among words, only the pictures' names show which row is the header.
  if (!options.header && guess.separator && names_a_picture(guess.header)) {
    options.header = false;
    stream.emplace(file, options, Progress{}, extent);
  }
  const TablePart& part = stream->first();
  const Headings columns = stream->headings();
  header.assign(columns.names.begin(), columns.names.end());
  for (size_t column = 0; column < columns.width; ++column) declared.push_back(stream->declared(column));
  separator = part.separator;
  warnings = part.warnings;
  if (part.header_warning) std::erase(warnings, *part.header_warning);
  std::vector<std::string_view> fields(columns.width);
  const BadRows bad = stream->scan([&](const Batch& batch) {
    const auto count = static_cast<int64_t>(batch.rows());
    if (count == 0) return true;
    // Finding a row's line is slow, so past the first batch only rows that follow each other get theirs.
    const Location top = batch.where(0);
    const int64_t first = top.line;
    if (std::prev(parts_.end())->second != top.file) parts_[rows()] = top.file;
    const bool adjacent = batch.where(count - 1).line == first + count - 1;
    const bool is_first_batch = rows() == 0;
    for (int64_t row = 0; row < count; ++row) {
      for (size_t column = 0; column < fields.size(); ++column) fields[column] = batch.cells[column][row];
      add_row(fields, adjacent ? first + row : is_first_batch ? batch.where(row).line : 0);
    }
    return true;
  });
  if (bad.first) {
    throw InputError(
        bad.first->where(),
        TY_TEXT(
            "This row does not have the table's {0} columns. Fix it: a value that holds the separator needs quotes."),
        part.width);
  }
}

void LabelTable::read_caffe_list(const Source& list, std::optional<bool> has_header) {
  require_text(list);
  require_memory(static_cast<double>(list.text.size()));
  const Sample words = take_sample(list, kBlank);
  const bool names_pictures = std::ranges::any_of(words.rows, names_a_picture, &SampleRow::fields);
  std::string text;
  size_t first_picture = kNowhere;
  for (size_t begin = 0, end = 0; begin < list.text.size(); begin = end + 1) {
    end = std::min(list.text.find_first_of("\r\n", begin), list.text.size());
    const std::string_view line = trimmed(list.text.substr(begin, end - begin));
    if (!line.empty() && line != "#" && !line.starts_with("# ")) {
      if (first_picture == kNowhere && end_of_picture_name(line) != kNowhere) first_picture = text.size();
      text += with_tabs(line, names_pictures && first_picture == kNowhere);
    }
    if (list.text.substr(end, 2) == "\r\n") ++end;
    text += '\n';
  }
  const Source tabbed{.file = file, .text = text};
  const Dialect dialect = sniff(tabbed, '\t', has_header, {.style = RowStyle::table, .judge_words = judge_list_row});
  // A row that names a picture is neither a title nor a header.
  const size_t begin = has_header ? dialect.begin : std::min(dialect.begin, first_picture);
  if (begin == dialect.begin) {
    header = dialect.header;
    warnings = dialect.warnings;
  }
  separator = kBlank;
  int64_t line = 1;
  size_t counted = 0;
  for (RowReader row(tabbed, '\t', begin, SIZE_MAX, RowStyle::table); row.next(); counted = row.row_begin()) {
    line += count_line_ends(tabbed.text.substr(counted, row.row_begin() - counted));
    add_row(row.fields(), line);
  }
  if (header.size() != width) header.clear();
}

void LabelTable::add_row(std::span<const std::string_view> fields, int64_t line) {
  if (fields.size() > kMostTableColumns) {
    throw InputError({file, line}, TY_TEXT("This table has {0} columns, and the most is {1}. Remove some."),
                     fields.size(), kMostTableColumns);
  }
  const auto held = [&] { return cells_.view().text.size() + cells_.view().offsets.size_bytes(); };
  const size_t before = held();
  for (const std::string_view field : fields) cells_.add(field);
  // The cells are held twice while they move to a larger place.
  require_growth(2 * before, 2 * held());
  make_room(row_starts_);
  make_room(lines_);
  row_starts_.push_back(row_starts_.back() + fields.size());
  lines_.push_back(line);
  width = std::max(width, fields.size());
}

}  // namespace ty::data
