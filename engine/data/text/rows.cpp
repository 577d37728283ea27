#include "engine/data/text/rows.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/eight_bytes.h"
#include "engine/data/text/pieces.h"

namespace ty::data {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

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

/// Returns the offset of the first quote from `from` on, or the text's size. Most quoted values are too short for
/// memchr.
size_t find_quote(std::string_view text, size_t from) {
  for (; from + 8 <= text.size(); from += 8) {
    if (const uint64_t quotes = bytes_equal_to(text.data() + from, '"')) return from + std::countr_zero(quotes) / 8;
  }
  return std::min(text.find('"', from), text.size());
}

bool leaves_quote_open(std::string_view line) {
  uint64_t quotes = 0;
  for (; line.size() >= 8; line.remove_prefix(8)) quotes ^= bytes_equal_to(&line.front(), '"');
  return (std::popcount(quotes) + std::ranges::count(line, '"')) % 2 != 0;
}

}  // namespace

size_t end_of_row_at(const Source& start, char separator, size_t at) {
  const std::string_view text = start.text;
  at = std::min(at, text.size());
  // One core cuts the whole file, so the rows are split only where a line leaves a quote open.
  size_t begin = std::min(text.substr(0, at + 1).find('"'), at);
  for (begin = text.substr(0, begin).find_last_of("\r\n") + 1; begin <= at;) {
    size_t end = line_end(text, begin);
    if (leaves_quote_open(text.substr(begin, end - begin))) {
      const Source reach{start.file, text.substr(0, begin + kLongestRowBytes), false, nullptr, start.lines_before};
      RowReader row(reach, separator, begin, begin + 1, RowStyle::table);
      row.next();
      end = std::max(end, row.position() - 1);
    }
    if (end >= at || end - begin + 1 >= kLongestRowBytes) return end;
    begin = end + 1;
  }
  return at;
}

void append_quoted(GrowingArray<char>& text, std::string_view value) {
  char* out = text.extend(value.size() + std::ranges::count(value, '"') + 2).data();
  *out++ = '"';
  for (const char letter : value) out = std::fill_n(out, letter == '"' ? 2 : 1, letter);
  *out = '"';
}

RowReader::RowReader(const Source& source, char separator, size_t begin, size_t end, RowStyle style)
    : source_(source),
      text_(source.text),
      separator_(separator),
      position_(begin),
      end_(std::min(end, text_.size())),
      style_(style),
      skips_comments_(style == RowStyle::list) {
  for (const char letter : {'\n', '\r', separator, separator == kBlank ? '\t' : separator}) {
    ends_field_[static_cast<unsigned char>(letter)] = true;
  }
  if (static_cast<signed char>(separator) < 0 || separator == kDoubleColon) return;
  std::fill(&starts_bare_field_['!'], &starts_bare_field_[128], true);
  for (const char letter : {'"', '{', '#', '%', '/', separator}) starts_bare_field_[letter] = false;
}

// This is the fast path for ASCII words between single separators. At any other field it stops, and returns false.
bool RowReader::read_bare_fields() {
  const char* at = text_.data() + position_;
  const char* begin = nullptr;
  const char* const limit = text_.data() + text_.size();
  const char other_separator = separator_ == kBlank ? '\t' : separator_;
  const auto stop = [&] {
    position_ = begin - text_.data();
    return false;
  };
  fields_.clear();
  do {
    begin = at;
    for (int count = 8; count == 8; at += count) {
      if (limit - at <= 8) return stop();
      count = bare_bytes(at, separator_);
    }
    if (!starts_bare_field_[static_cast<unsigned char>(*begin)]) return stop();
    if (fields_.size() == fields_.capacity()) widen(fields_);
    fields_.emplace_back(begin, at - begin);
    ++at;
  } while (at[-1] == separator_ || at[-1] == other_separator);
  if (at[-1] != '\n' && at[-1] != '\r') {
    fields_.pop_back();
    return stop();
  }
  position_ = at - text_.data();
  written_fields_ = fields_.size();
  return true;
}

bool RowReader::next() {
  misquoted_ = {};
  while (position_ < end_) {
    if (at_line_end()) {
      ++position_;
      continue;
    }
    row_begin_ = position_;
    bare_ = read_bare_fields();
    if (bare_) return true;
    if (has_quotes_ && style_ == RowStyle::list) unescaped_.clear();
    has_quotes_ = false;
    // Files that were concatenated have byte-order marks in the middle.
    if (fields_.empty() && text_.substr(position_).starts_with(kByteOrderMark)) position_ += kByteOrderMark.size();
    skip_padding();
    const bool has_ended = at_line_end() && (fields_.empty() || separator_ == kBlank);
    if (!has_ended && !(fields_.empty() && skips_comments_ && at_comment())) read_fields();
    skip_line();
    written_fields_ = fields_.size();
    while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
    if (!fields_.empty()) return true;
  }
  return false;
}

bool RowReader::at_separator(size_t at) const {
  return ends_field_[static_cast<unsigned char>(text_[at])] &&
         (text_[at] != kDoubleColon || text_.substr(at).starts_with("::"));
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
  return starts_as_comment(text_.substr(position_)) && !starts_with_spreadsheet_error(text_.substr(position_));
}

[[gnu::flatten]] void RowReader::read_fields() {
  while (true) {
    if (separator_ != kBlank && separator_ != kDoubleColon) read_simply_quoted();
    const char first = at_line_end() ? '\n' : text_[position_];
    const bool enclosed =
        (first == '"' && read_quoted()) || (first == '{' && style_ == RowStyle::list && read_braced());
    if (!enclosed) read_plain();
    if (separator_ == kBlank && first == '#' && fields_.back() == "#" && style_ == RowStyle::list) {
      fields_.pop_back();
      return;
    }
    if (at_line_end()) return;
    if (separator_ != kBlank) position_ += separator_ == kDoubleColon ? 2 : 1;
    skip_padding();
    if (separator_ == kBlank && at_line_end()) return;
  }
}

// This is the fast path for a run of values that are each in quotes, hold none, and end at a separator before another.
[[gnu::flatten]] void RowReader::read_simply_quoted() {
  const std::string_view text = text_;
  size_t open = position_;
  while (open < text.size() && text[open] == '"' && fields_.size() < fields_.capacity()) {
    const size_t close = find_quote(text, open + 1);
    if (close + 2 >= text.size() || text[close + 1] != separator_ || text[close + 2] != '"') break;
    fields_.push_back(unpadded({text.data() + open + 1, close - open - 1}));
    open = close + 2;
    has_quotes_ = true;
  }
  position_ = open;
}

void RowReader::read_plain() {
  size_t end = position_;
  while (end < text_.size() && !at_separator(end)) ++end;
  if (fields_.size() == fields_.capacity()) widen(fields_);
  fields_.push_back(unpadded({text_.data() + position_, end - position_}));
  position_ = end;
}

// Returns false for a name in a list that goes on after its closing quote.
bool RowReader::read_quoted() {
  const size_t open = position_;
  size_t close = find_quote(text_, open + 1);
  bool doubled = false;
  for (; close + 1 < text_.size() && text_[close + 1] == '"'; doubled = true) close = find_quote(text_, close + 2);
  const bool closed = close < text_.size();
  if (!closed && !source_.whole) {
    position_ = text_.size();
    fields_.assign(1, {});
    return true;
  }
  std::string_view field(text_.data() + open + 1, close - open - 1);
  position_ = std::min(close + 1, text_.size());
  if (separator_ != kBlank) skip_padding();
  if (!closed || (position_ < text_.size() && !at_separator(position_))) {
    position_ = open;
    // A stray quote may have swallowed any number of rows, so they cannot be skipped as one.
    const auto swallows = [&](unsigned char c) {
      return style_ == RowStyle::list ? ends_field_[c] : c == '\n' || c == '\r';
    };
    if (!closed || std::ranges::any_of(field, swallows)) {
      throw InputError(source_.at(open),
                       TY_TEXT("The quote before {0} is not closed at the end of its column. Close or remove it."),
                       excerpt(field));
    }
    if (style_ == RowStyle::list) return false;
    for (position_ = close + 1; position_ < text_.size() && !at_separator(position_);) ++position_;
    field = text_.substr(open, position_ - open);
    if (misquoted_.empty()) misquoted_ = field;
  } else if (doubled) {
    require_memory(2.0 * field.size() + sizeof(std::string));
    std::string& single = unescaped_.emplace_back();
    for (size_t at = 0; at < field.size(); at += field[at] == '"' ? 2 : 1) single += field[at];
    field = single;
  }
  has_quotes_ = true;
  if (fields_.size() == fields_.capacity()) widen(fields_);
  fields_.push_back(unpadded(field));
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
