#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/images/sources/formats.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/rows.h"

namespace ty::data {
namespace {

constexpr size_t kStartBytes = size_t{1} << 18;
constexpr int kMostHeadingRows = 8;
constexpr std::string_view kBlanks = " \t";

/// A path, then its labels.
using Fields = std::vector<std::string_view>;

/// Returns where the first picture's name in a line ends, at one of `enders` or at the line's end.
size_t end_of_name(std::string_view line, std::string_view enders) {
  for (size_t end = line.find_first_of(enders);; end = line.find_first_of(enders, end + 1)) {
    if (has_picture_name(line.substr(0, end))) return std::min(end, line.size());
    if (end == std::string_view::npos) return end;
  }
}

Fields list_fields(std::string_view text) {
  Fields words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    make_room(words);
    words.push_back(text.substr(0, text.find_first_of(kBlanks)));
  }
  return words;
}

/// A path may hold blanks. It ends with a picture's extension, or else before the last word, as in Caffe.
Fields split_at_blanks(std::string_view line) {
  const bool quoted = line.starts_with('"') && line.find('"', 1) != std::string_view::npos;
  size_t end = quoted ? line.find('"', 1) + 1 : end_of_name(line, kBlanks);
  if (end == std::string_view::npos) end = std::min(line.find_last_of(kBlanks), line.size());
  Fields fields = list_fields(line.substr(end));
  fields.insert(fields.begin(), quoted ? line.substr(1, end - 2) : trimmed(line.substr(0, end)));
  return fields;
}

/// Calls `take` for each row and the offset of its start, until that returns false.
void for_each_row(const Source& list, char separator, const std::function<bool(const Fields&, size_t)>& take) {
  if (separator != kBlank) {
    for (RowReader reader(list, separator); reader.next() && take(reader.fields(), reader.row_begin());) {
    }
    return;
  }
  for (size_t begin = 0, end = 0; begin < list.text.size(); begin = end + 1) {
    end = std::min(list.text.find_first_of("\r\n", begin), list.text.size());
    const std::string_view line = trimmed(list.text.substr(begin, end - begin));
    if (line.empty() || line == "#" || line.starts_with("# ")) continue;
    if (!take(split_at_blanks(line), begin)) return;
  }
}

/// Takes the character after the first picture's name as the separator.
char separator_of(std::string_view text) {
  const size_t end = end_of_name(text.substr(0, kStartBytes / 16), " \t\r\n,;|\"");
  const size_t next = text.find_first_not_of("\" ", end);
  return next != std::string_view::npos && std::string_view(",;|").find(text[next]) != std::string_view::npos
             ? text[next]
             : kBlank;
}

/// Where the rows start, after any title and header.
struct Start {
  char separator = kBlank;
  size_t offset = 0;
  std::vector<std::vector<std::string>> heading;
  /// This is the first row with a picture's name. It is empty if there is none near the top.
  std::vector<std::string> row;
};

bool has_only_numbers(const auto& fields) {
  return std::all_of(fields.begin() + 1, fields.end(), [](std::string_view field) { return is_number(field); });
}

Start start_of(const Source& list) {
  Start start{.separator = separator_of(list.text)};
  int rows = 0;
  bool in_heading = true;
  for_each_row(list, start.separator, [&](const Fields& fields, size_t offset) {
    const bool is_picture = has_picture_name(fields[0]);
    if (is_picture) start.row.assign(fields.begin(), fields.end());
    if (in_heading && (is_picture || (fields.size() == 2 && has_only_numbers(fields)))) {
      start.offset = offset;
      in_heading = false;
    }
    if (in_heading) {
      Fields names = fields;
      if (start.separator == kBlank) {
        names = list_fields(fields[0]);
        names.insert(names.end(), fields.begin() + 1, fields.end());
      }
      start.heading.emplace_back(names.begin(), names.end());
    }
    return !is_picture && ++rows <= kMostHeadingRows;
  });
  if (in_heading) {
    throw InputError(
        {list.file},
        TY_TEXT("This is not a list of pictures. Each row should start with a picture's path, then have its label."));
  }
  return start;
}

fs::path picture_path(std::string written, const fs::path& list, const std::optional<fs::path>& root) {
  const fs::path folder = root.value_or(list.parent_path());
  std::error_code failure;
  if (written.find('\\') != std::string::npos && !fs::exists(folder / written, failure))
    std::ranges::replace(written, '\\', '/');
  // Caffe puts its root before every path, even one that starts with a slash.
  if (root && written.starts_with('/') && fs::exists(root->string() + written, failure))
    return root->string() + written;
  return folder / written;
}

void read_label(const Fields& fields, char separator, LabelsAre labels_are, SourceRow& row) {
  row.numbers.clear();
  row.class_name.clear();
  const auto labels = std::span(fields).subspan(1);
  for (const std::string_view field : labels) {
    std::optional<double> number = plain_number(field);
    if (const Readings readings = read_number(field); !number && !readings.with_decimal_point)
      number = readings.with_decimal_comma;
    if (!number && is_number(field)) {
      throw InputError(row.where,
                       TY_TEXT("The label \"{0}\" may have digits in groups. Write it with a decimal point alone."),
                       field);
    }
    if (number) row.numbers.push_back(*number);
  }
  if (labels.empty() || (row.numbers.size() == labels.size() && labels_are != LabelsAre::names)) return;
  if (labels.size() > 1 && (separator != kBlank || (!row.numbers.empty() && labels_are != LabelsAre::names))) {
    throw InputError(row.where,
                     TY_TEXT("After the path there should be numbers, or one class name. Here there is \"{0}\"."),
                     excerpt(joined({labels.begin(), labels.end()}, {&separator, 1})));
  }
  row.numbers.clear();
  row.class_name = joined({labels.begin(), labels.end()}, " ");
}

}  // namespace

bool is_picture_list(const fs::path& file) {
  const std::vector<std::string> row = start_of(open_source(file, {}, kStartBytes)).row;
  if (row.empty()) return false;
  std::error_code failure;
  // An edge list may join the names of pictures, and a table may have them in its first column.
  if (row.size() > 1 && has_only_numbers(row)) return true;
  const auto is_word = [](const std::string& field) { return !is_number(field) && !has_picture_name(field); };
  return std::all_of(row.begin() + 1, row.end(), is_word) && fs::exists(picture_path(row[0], file, {}), failure);
}

SampleSource open_picture_list(const fs::path& file, const SourceOptions& options) {
  const Source list = open_source(file, {}, options.preview_only ? kStartBytes : SIZE_MAX);
  require_text(list);
  const Start start = start_of(list);
  SampleSource source{"list"};
  const auto header = std::ranges::find(start.heading, start.row.size(), &std::vector<std::string>::size);
  if (start.row.size() > 2 && header != start.heading.end())
    source.output_names.assign(header->begin() + 1, header->end());
  source.train = [=](const RowSink& sink) {
    SourceRow row{.encoding = Encoding::picture_file, .where = {file, 1}};
    size_t counted = 0;
    for_each_row(list, start.separator, [&](const Fields& fields, size_t offset) {
      if (offset < start.offset) return true;
      row.where.line += count_line_ends(list.text.substr(counted, offset - counted));
      counted = offset;
      row.name = fields[0];
      const fs::path picture = picture_path(row.name, file, options.root);
      row.data = bytes_of(picture.native());
      row.fraction = static_cast<double>(offset) / list.text.size();
      read_label(fields, start.separator, options.labels_are, row);
      return sink(row);
    });
  };
  return source;
}

}  // namespace ty::data
