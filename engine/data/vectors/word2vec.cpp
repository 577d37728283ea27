// Reads word2vec's text and binary formats, and GloVe's, which lacks the first line.

#include <utf8.h>
#include <algorithm>
#include <cmath>
#include <cstring>

#include "engine/data/text/numbers.h"
#include "engine/data/vectors/builder.h"

namespace ty::data {
namespace {

std::string_view take_word(std::string_view& rest) {
  rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r"), rest.size()));
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r"));
  rest.remove_prefix(word.size());
  return word;
}

struct Word2vecHead {
  std::optional<uint64_t> count;
  uint64_t dim = 0;
  size_t end = 0;
};

std::optional<Word2vecHead> head_of(std::string_view text) {
  const size_t end = text.substr(0, 64).find('\n');
  if (end == std::string_view::npos) return std::nullopt;
  std::string_view line = text.substr(0, end);
  const auto count = whole_number(take_word(line));
  const auto dim = whole_number(take_word(line));
  if (!count || !dim || *dim < 1 || *dim > Vectors::kMaxDim || !take_word(line).empty()) return std::nullopt;
  return Word2vecHead{count, *dim, end + 1};
}

/// Returns the line's name and fills `values`. The name is empty if anything but numbers follows it, unless exactly
/// `dim` numbers follow several words, as they do ". . ." in GloVe's largest file.
std::string_view split_line(std::string_view line, uint64_t dim, std::vector<double>& values) {
  std::string_view name = take_word(line);
  bool is_phrase = false;
  values.clear();
  for (std::string_view word; !(word = take_word(line)).empty();) {
    const std::optional<double> number = plain_number(word);
    if (!number && !values.empty()) return {};
    if (!number) {
      name = {name.begin(), word.end()};
      is_phrase = true;
      continue;
    }
    make_room(values);
    values.push_back(*number);
  }
  return is_phrase && values.size() != dim ? std::string_view() : name;
}

/// Words with quotes and comment marks must not be read as a table's cells are.
std::optional<Word2vecHead> glove_head_of(std::string_view text) {
  constexpr size_t kFewestNumbers = 3, kLinesCompared = 4;
  std::vector<double> values;
  size_t dim = 0, words = 0;
  for (size_t at = 0, lines = 0; lines < kLinesCompared && at < text.size(); ++lines) {
    const std::string_view line = text.substr(at, text.find_first_of("\r\n", at) - at);
    const std::string_view name = split_line(line, 0, values);
    const auto is_whole = [](double value) { return value == std::trunc(value); };
    if (name.empty() || values.size() < kFewestNumbers || (dim > 0 && dim != values.size()) ||
        std::ranges::all_of(values, is_whole) || (name.size() > 2 && name.starts_with('"') && name.ends_with('"')))
      return std::nullopt;
    dim = values.size();
    words += plain_number(name) || (name.size() > 1 && (name.ends_with(',') || name.ends_with(';'))) ? 0 : 1;
    at = text.find_first_not_of("\r\n", at + line.size());
  }
  return words > 1 ? std::optional(Word2vecHead{.dim = dim}) : std::nullopt;
}

bool first_row_is_text(std::string_view text, const Word2vecHead& head) {
  std::vector<double> values;
  return !split_line(text.substr(head.end, text.find_first_of("\r\n", head.end) - head.end), 0, values).empty() &&
         values.size() == head.dim;
}

bool has_binary_name(const fs::path& file) {
  return lower_case(file.filename().string()).find(".bin") != std::string::npos;
}

}  // namespace

bool is_word2vec(const Source& start) {
  const std::optional<Word2vecHead> head = head_of(start.text);
  // With one number a row, it would read just like an edge list.
  if (!head) return glove_head_of(start.text).has_value();
  return has_binary_name(start.file) || (head->dim > 1 && first_row_is_text(start.text, *head));
}

void read_word2vec(const Source& source, VectorBuilder& into, const Progress& progress) {
  const std::string_view text = source.text;
  const Word2vecHead head = head_of(text) ? *head_of(text) : *glove_head_of(text);
  const bool binary = !first_row_is_text(text, head);
  into.format = binary ? "word2vec_binary" : head.count ? "word2vec_text" : "glove";
  // A count that the text cannot hold is a fault of its own, which is reported below.
  into.expect(static_cast<double>(std::min<uint64_t>(head.count.value_or(0), text.size() / (2 * head.dim))),
              static_cast<double>(head.dim));
  if (!binary) require_text(source);
  std::vector<double> values;
  std::vector<float> raw(head.dim);
  uint64_t rows = 0;
  for (size_t at = head.end;
       !into.full() && (at = text.find_first_not_of(binary ? "\n" : " \t\r\n", at)) != std::string_view::npos; ++rows) {
    if (rows % 4096 == 0)
      progress.report(TY_TEXT("Reading vectors"), static_cast<double>(at) / static_cast<double>(text.size()));
    const auto where = [&] { return binary ? Location{source.file} : source.at(at); };
    size_t end =
        binary ? std::min(text.find(' ', at), text.size()) : std::min(text.find_first_of("\r\n", at), text.size());
    std::string_view name = text.substr(at, end - at);
    if (binary) {
      if (text.size() - end <= std::span(raw).size_bytes()) break;
      std::memcpy(raw.data(), &text[end + 1], std::span(raw).size_bytes());
      values.assign(raw.begin(), raw.end());
      end += 1 + std::span(raw).size_bytes();
      if (name.empty() || !utf8::is_valid(name.begin(), name.end()))
        throw InputError(where(), TY_TEXT("The name in row {0} is not UTF-8 text. Save the vectors as text instead."),
                         rows + 1);
    } else {
      name = split_line(name, head.dim, values);
      if (name.empty())
        throw InputError(where(), TY_TEXT("This line is not a name followed by numbers. Correct or remove it."));
    }
    into.add(name, values, {}, where);
    at = end;
  }
  if (head.count && rows != head.count && !into.previews()) {
    throw InputError(
        {source.file, 1},
        TY_TEXT("This line promises {0} vectors, and the file holds {1}. Copy the file again, or correct the count."),
        *head.count, rows);
  }
}

}  // namespace ty::data
