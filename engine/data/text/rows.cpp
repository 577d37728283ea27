#include "engine/data/text/rows.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/text/eight_bytes.h"

namespace ty::data {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

std::string_view without_padding(std::string_view field) {
  for (size_t before = 0; before != field.size();) {
    before = field.size();
    field = trimmed(field);
    if (field.starts_with(kNoBreakSpace)) field.remove_prefix(2);
    if (field.ends_with(kNoBreakSpace)) field.remove_suffix(2);
  }
  return field;
}

bool starts_with_spreadsheet_error(std::string_view text) {
  constexpr std::array<std::string_view, 7> kErrors = {"#N/A",   "#REF!", "#DIV/0!", "#VALUE!",
                                                       "#NAME?", "#NUM!", "#NULL!"};
  return std::ranges::any_of(kErrors, [&](std::string_view error) { return text.starts_with(error); });
}

/// Grows the list of fields after checking the memory. A file with no line ends is one row, whose fields may take more
/// memory than its text.
[[gnu::noinline]] void widen(std::vector<std::string_view>& fields) {
  const MemoryClaim claim(2.0 * fields.size() * sizeof(std::string_view));
  fields.reserve(std::max<size_t>(8, 2 * fields.size()));
}

}  // namespace

RowReader::RowReader(const Source& source, char separator, size_t begin, size_t end)
    : source_(source), text_(source.text), separator_(separator), position_(begin), end_(std::min(end, text_.size())) {
  for (const char letter : {'\n', '\r', separator, separator == kBlank ? '\t' : separator}) {
    ends_field_[static_cast<unsigned char>(letter)] = true;
  }
  if (static_cast<signed char>(separator) < 0) return;
  std::fill(&starts_bare_field_['!'], &starts_bare_field_[128], true);
  for (const char letter : {'"', '{', '#', '%', '/', separator}) starts_bare_field_[letter] = false;
}

// This is the fast path for ASCII words between single separators. For any other row it returns false and stays put.
bool RowReader::read_bare_row() {
  const char* at = text_.data() + position_;
  const char* const limit = text_.data() + text_.size();
  const char other_separator = separator_ == kBlank ? '\t' : separator_;
  fields_.clear();
  do {
    const char* const begin = at;
    for (int count = 8; count == 8; at += count) {
      if (limit - at <= 8) return false;
      count = bare_bytes(at, separator_);
    }
    if (!starts_bare_field_[static_cast<unsigned char>(*begin)]) return false;
    if (fields_.size() == fields_.capacity()) widen(fields_);
    fields_.emplace_back(begin, at - begin);
    ++at;
  } while (at[-1] == separator_ || at[-1] == other_separator);
  if (at[-1] != '\n' && at[-1] != '\r') return false;
  position_ = at - text_.data();
  written_fields_ = fields_.size();
  return true;
}

bool RowReader::next() {
  while (position_ < end_) {
    if (at_line_end()) {
      ++position_;
      continue;
    }
    row_begin_ = position_;
    bare_ = read_bare_row();
    if (bare_) return true;
    fields_.clear();
    if (has_quotes_) unescaped_.clear();
    has_quotes_ = false;
    // Files that were concatenated have byte-order marks in the middle.
    if (text_[position_] == kByteOrderMark[0] && text_.substr(position_).starts_with(kByteOrderMark)) position_ += 3;
    skip_padding();
    if (!at_line_end() && !(skips_comments_ && at_comment())) read_fields();
    skip_line();
    written_fields_ = fields_.size();
    while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
    if (!fields_.empty()) return true;
  }
  return false;
}

std::string_view RowReader::checked_name(size_t column) const {
  if (column >= fields_.size() || fields_[column].empty()) {
    throw InputError(
        where(),
        TY_TEXT("Column {0} is empty, and should name a node. Fill it in, or start the row with # to skip it."),
        column + 1);
  }
  const std::string_view field = fields_[column];
  if (has_quotes_ && field.find_first_of("\r\n") != std::string_view::npos) {
    throw InputError(where(), TY_TEXT("The name \"{0}\" runs over several lines. Check its quotes."), excerpt(field));
  }
  if (field[0] == '#' && starts_with_spreadsheet_error(field)) {
    throw InputError(where(), TY_TEXT("{0} is a spreadsheet's error, not a node. Fix the cell, or remove the row."),
                     excerpt(field));
  }
  return field;
}

void RowReader::skip_padding() {
  while (position_ < text_.size() && (text_[position_] == ' ' || (text_[position_] == '\t' && separator_ != '\t'))) {
    ++position_;
  }
}

void RowReader::skip_line() {
  while (!at_line_end()) ++position_;
  if (position_ < text_.size()) ++position_;
}

bool RowReader::at_comment() const {
  const char first = text_[position_];
  if (first == '#') return !starts_with_spreadsheet_error(text_.substr(position_));
  return first == '%' || (first == '/' && text_.substr(position_).starts_with("//"));
}

void RowReader::read_fields() {
  while (true) {
    const char first = at_line_end() ? '\n' : text_[position_];
    const bool enclosed = (first == '"' && read_quoted()) || (first == '{' && read_braced());
    if (!enclosed) read_plain();
    if (separator_ == kBlank && first == '#' && fields_.back() == "#") {
      fields_.pop_back();
      return;
    }
    if (at_line_end()) return;
    if (separator_ != kBlank) ++position_;
    skip_padding();
    if (separator_ == kBlank && at_line_end()) return;
  }
}

void RowReader::read_plain() {
  const char* const begin = text_.data() + position_;
  const char* const limit = text_.data() + text_.size();
  const char* end = begin;
  while (end != limit && !ends_field_[static_cast<unsigned char>(*end)]) ++end;
  position_ += end - begin;
  const std::string_view field(begin, end - begin);
  const auto is_plain = [](char letter) { return static_cast<signed char>(letter) > ' '; };
  if (fields_.size() == fields_.capacity()) widen(fields_);
  fields_.push_back(field.empty() || (is_plain(*begin) && is_plain(end[-1])) ? field : without_padding(field));
}

// Returns false for quotes inside a longer name, such as "Doc" Brown.
bool RowReader::read_quoted() {
  const size_t open = position_;
  size_t close = text_.find('"', open + 1);
  bool doubled = false;
  for (; close != std::string_view::npos && text_.substr(close).starts_with("\"\""); doubled = true) {
    close = text_.find('"', close + 2);
  }
  if (close == std::string_view::npos && !source_.whole) {
    position_ = text_.size();
    fields_.assign(1, {});
    return true;
  }
  std::string_view field = text_.substr(open + 1, close - open - 1);
  if (close != std::string_view::npos) {
    position_ = close + 1;
    if (separator_ != kBlank) skip_padding();
  }
  if (close == std::string_view::npos ||
      !(at_line_end() || ends_field_[static_cast<unsigned char>(text_[position_])])) {
    position_ = open;
    if (close != std::string_view::npos &&
        std::ranges::none_of(field, [&](unsigned char c) { return ends_field_[c]; })) {
      return false;
    }
    throw InputError(where(),
                     TY_TEXT("The quote before {0} is not closed at the end of its column. Close or remove it."),
                     excerpt(field));
  }
  if (doubled) {
    require_memory(2.0 * field.size() + sizeof(std::string));
    std::string& single = unescaped_.emplace_back();
    for (size_t at = 0; at < field.size(); at += field[at] == '"' ? 2 : 1) single += field[at];
    field = single;
  }
  has_quotes_ = true;
  if (fields_.size() == fields_.capacity()) widen(fields_);
  fields_.push_back(without_padding(field));
  return true;
}

// NetworkX ends an edge with its attributes: {'weight': 4, 'kind': 'road'}.
bool RowReader::read_braced() {
  if (fields_.size() < 2) return false;
  const std::string_view rest = trimmed(text_.substr(position_, text_.find_first_of("\r\n", position_) - position_));
  if (!rest.starts_with("{'") || !rest.ends_with('}')) return false;
  fields_.push_back(rest);
  while (!at_line_end()) ++position_;
  return true;
}

}  // namespace ty::data
