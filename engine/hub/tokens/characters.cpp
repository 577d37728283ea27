#include "engine/hub/tokens/characters.h"

#include <fmt/core.h>
#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engine/hub/tokens/character_tables.h"

namespace ty::hub {
namespace {

using CodePoints = std::vector<utf8proc_int32_t>;

bool is_within(std::span<const char32_t> bounds, char32_t character) {
  return (std::ranges::upper_bound(bounds, character) - bounds.begin()) % 2 == 1;
}

std::string class_of(std::string known, std::span<const char32_t> bounds) {
  for (size_t at = 0; at < bounds.size(); at += 2)
    known += fmt::format("\\x{{{:X}}}-\\x{{{:X}}}", uint32_t{bounds[at]}, uint32_t{bounds[at + 1]} - 1);
  return known;
}

/// `tokenizers` normalizes with the tables of Unicode 9, and so leaves later characters as and where they are.
bool is_later_than_normalization(char32_t character) {
  if (is_within(kLaterDecomposable, character)) return true;
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC) && !is_mark(character);
}

/// Returns a character that utf8proc joins to its neighbours as `tokenizers` joins this one.
utf8proc_int32_t stand_in_for_graphemes(char32_t character) {
  constexpr utf8proc_int32_t kAccent = 0x300, kNumberSign = 0x600;
  if (is_within(kLaterGraphemeExtenders, character)) return kAccent;
  if (is_within(kGraphemePrependers, character)) return kNumberSign;
  const auto point = static_cast<utf8proc_int32_t>(character);
  return utf8proc_get_property(point)->boundclass == UTF8PROC_BOUNDCLASS_PREPEND ? 'a' : point;
}

/// utf8proc's own ordering takes quadratic time on a long run of marks.
void order_marks(CodePoints& points) {
  const auto rank = [](utf8proc_int32_t point) { return utf8proc_get_property(point)->combining_class; };
  for (auto first = points.begin(); first != points.end();) {
    const auto last = std::find_if(first, points.end(), [&](utf8proc_int32_t point) { return rank(point) == 0; });
    if (last - first > 1) std::ranges::stable_sort(first, last, {}, rank);
    first = last == first ? last + 1 : last;
  }
}

}  // namespace

void append_character(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
}

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](uint8_t byte) { return byte < 0x80; });
}

std::string as_utf8(std::string_view bytes) {
  std::string text(bytes);
  if (is_ascii(text) || utf8::is_valid(text.begin(), text.end())) return text;
  // The library throws on a character that the end of the text cuts short.
  text.push_back(' ');
  std::string mended;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(mended));
  mended.pop_back();
  return mended;
}

bool is_whitespace(char32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return character == 0x85 || (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

size_t leading_whitespace(std::string_view text) {
  size_t end = 0;
  for (size_t at = 0; at < text.size() && is_whitespace(next_character(text, at));) end = at;
  return end;
}

size_t trailing_whitespace(std::string_view text) {
  size_t begin = text.size();
  while (begin > 0) {
    const size_t before = previous_character(text, begin);
    if (size_t at = before; !is_whitespace(next_character(text, at))) break;
    begin = before;
  }
  return text.size() - begin;
}

bool is_control(char32_t character) { return (character < ' ' || character > '~') && is_within(kControls, character); }

bool is_punctuation(char32_t character) {
  return (character < 'a' || character > 'z') && is_within(kPunctuation, character);
}

bool is_nonspacing_mark(char32_t character) { return character >= 0x80 && is_within(kNonspacingMarks, character); }
bool is_chinese(char32_t character) { return character >= 0x80 && is_within(kChinese, character); }
bool is_mark(char32_t character) { return character >= 0x80 && is_within(kMarks, character); }

bool is_grapheme_break(char32_t before, char32_t after, int32_t& state) {
  if (before >= 0x80 || after >= 0x80)
    return utf8proc_grapheme_break_stateful(stand_in_for_graphemes(before), stand_in_for_graphemes(after), &state);
  state = 0;
  return before != '\r' || after != '\n';
}

std::string letter_class() { return class_of("\\p{L}", kLaterLetters); }
std::string number_class() { return class_of("\\p{N}", kLaterNumbers); }

std::string to_lower(std::string_view text) {
  constexpr char32_t kDottedCapitalI = 0x130;
  std::string lowered;
  lowered.reserve(text.size());
  for (size_t at = 0; at < text.size();) {
    const char32_t character = next_character(text, at);
    if (character < 0x80) {
      lowered += static_cast<char>(character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character);
    } else if (character == kDottedCapitalI) {
      lowered += "i\u0307";
    } else if (std::ranges::binary_search(kLaterCapitals, character)) {
      append_character(lowered, kLaterLowerCase[std::ranges::find(kLaterCapitals, character) - kLaterCapitals]);
    } else {
      append_character(lowered, utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
    }
  }
  return lowered;
}

std::string to_normal_form(std::string_view text, NormalForm form) {
  if (is_ascii(text)) return std::string(text);
  const bool composes = form == NormalForm::nfc || form == NormalForm::nfkc;
  const bool compatible = form == NormalForm::nfkd || form == NormalForm::nfkc;
  // The options are flags, which the library's own functions combine in the same way.
  const auto apart = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | (compatible ? UTF8PROC_COMPAT : 0));
  const auto together = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE);
  std::string normal;
  CodePoints points;
  const auto flush = [&] {
    order_marks(points);
    if (composes) points.resize(utf8proc_normalize_utf32(points.data(), std::ssize(points), together));
    for (const utf8proc_int32_t point : points) append_character(normal, point);
    points.clear();
  };
  // The longest decomposition has 18 characters.
  std::array<utf8proc_int32_t, 32> parts{};
  for (size_t at = 0; at < text.size();) {
    const char32_t character = next_character(text, at);
    if (is_later_than_normalization(character)) {
      flush();
      append_character(normal, character);
      continue;
    }
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(), parts.size(), apart, nullptr);
    points.insert(points.end(), parts.begin(), parts.begin() + count);
  }
  flush();
  return normal;
}

}  // namespace ty::hub
