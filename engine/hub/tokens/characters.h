#pragma once

// Characters as the `tokenizers` package sees them. Texts are valid UTF-8 unless a function says otherwise.

#include <cstdint>
#include <string>
#include <string_view>

namespace ty::hub {

inline bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

inline size_t character_bytes(char first) {
  const auto byte = static_cast<uint8_t>(first);
  return byte < 0x80 ? 1 : byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : 4;
}

/// Returns the character at `at`, and moves past it.
inline char32_t next_character(std::string_view text, size_t& at) {
  const size_t bytes = character_bytes(text[at]);
  char32_t character = static_cast<uint8_t>(text[at++]);
  if (bytes == 1) return character;
  character &= 0x7FU >> bytes;
  for (size_t more = 1; more < bytes; ++more) character = character << 6 | (text[at++] & 0x3FU);
  return character;
}

/// Returns where the character that ends at `end` begins.
inline size_t previous_character(std::string_view text, size_t end) {
  while (continues_character(text[--end])) {
  }
  return end;
}

void append_character(std::string& text, char32_t character);
/// These two take any bytes.
bool is_ascii(std::string_view bytes);
/// Replaces what is not UTF-8 by U+FFFD.
std::string as_utf8(std::string_view bytes);

bool is_whitespace(char32_t character);
/// These return how many bytes at that end of the text are whitespace.
size_t leading_whitespace(std::string_view text);
size_t trailing_whitespace(std::string_view text);

/// These are the classes of BERT's normalizer and pre-tokenizer.
bool is_control(char32_t character);
bool is_punctuation(char32_t character);
bool is_nonspacing_mark(char32_t character);
bool is_chinese(char32_t character);
/// This is what StripAccents removes.
bool is_mark(char32_t character);

/// Call it for each pair of neighbours in turn, with a `state` that starts at 0.
bool is_grapheme_break(char32_t before, char32_t after, int32_t& state);

/// These return the inside of a regular expression's class.
std::string letter_class();
std::string number_class();

/// Lowers each character by itself, so a final sigma stays a plain one.
std::string to_lower(std::string_view text);

enum class NormalForm { nfd, nfc, nfkd, nfkc };
std::string to_normal_form(std::string_view text, NormalForm form);

}  // namespace ty::hub
