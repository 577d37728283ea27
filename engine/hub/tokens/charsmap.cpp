#include "engine/hub/tokens/charsmap.h"

#include <nettle/base64.h>

#include <cstring>

#include "engine/hub/tokens/characters.h"
#include "engine/hub/tokens/parts.h"

namespace ty::hub {
namespace {

constexpr const char* kCharsmapKey = "precompiled_charsmap";

std::string from_base64(std::string_view text) {
  std::string bytes(BASE64_DECODE_LENGTH(text.size()), '\0');
  size_t size = 0;
  base64_decode_ctx decoder{};
  base64_decode_init(&decoder);
  if (base64_decode_update(&decoder, &size, reinterpret_cast<uint8_t*>(bytes.data()), text.size(), text.data()) == 0)
    fail_damaged(kCharsmapKey);
  bytes.resize(size);
  return bytes;
}

/// These read a unit of Darts-clone, the trie that SentencePiece stores.
uint32_t unit_label(uint32_t unit) { return unit & 0x800000FFU; }
uint32_t unit_offset(uint32_t unit) { return (unit >> 10) << ((unit & 0x200U) >> 6); }
bool unit_has_leaf(uint32_t unit) { return (unit & 0x100U) != 0; }
uint32_t unit_value(uint32_t unit) { return unit & 0x7FFFFFFFU; }

}  // namespace

Charsmap::Charsmap(std::string_view base64) {
  const std::string bytes = from_base64(base64);
  uint32_t trie_bytes = 0;
  if (bytes.size() < sizeof trie_bytes) fail_damaged(kCharsmapKey);
  std::memcpy(&trie_bytes, bytes.data(), sizeof trie_bytes);
  if (trie_bytes == 0 || trie_bytes % sizeof(uint32_t) != 0 || trie_bytes > bytes.size() - sizeof trie_bytes)
    fail_damaged(kCharsmapKey);
  units_.resize(trie_bytes / sizeof(uint32_t));
  std::memcpy(units_.data(), &bytes[sizeof trie_bytes], trie_bytes);
  replacements_ = bytes.substr(sizeof trie_bytes + trie_bytes);
  if (as_utf8(replacements_) != replacements_) fail_damaged(kCharsmapKey);
}

std::optional<std::string_view> Charsmap::find(std::string_view text) const {
  size_t node = unit_offset(units_[0]);
  for (const uint8_t byte : text) {
    node ^= byte;
    if (byte == 0 || node >= units_.size() || unit_label(units_[node]) != byte) break;
    const uint32_t unit = units_[node];
    node ^= unit_offset(unit);
    if (!unit_has_leaf(unit)) continue;
    const size_t begin = node < units_.size() ? unit_value(units_[node]) : SIZE_MAX;
    if (begin >= replacements_.size() || continues_character(replacements_[begin])) fail_damaged(kCharsmapKey);
    const std::string_view replacement(&replacements_[begin]);
    if (replacement.size() > kMostReplacementBytes) fail_damaged(kCharsmapKey);
    return replacement;
  }
  return std::nullopt;
}

// A short grapheme is replaced as a whole if only its start is a key. That loses marks, but `tokenizers` does it.
void Charsmap::append_grapheme(std::string& normal, std::string_view grapheme) const {
  constexpr size_t kMostWholeBytes = 5;
  if (grapheme.size() <= kMostWholeBytes && grapheme.size() > character_bytes(grapheme[0])) {
    if (const std::optional<std::string_view> whole = find(grapheme)) {
      normal += *whole;
      return;
    }
  }
  for (size_t at = 0; at < grapheme.size(); at += character_bytes(grapheme[at])) {
    const std::string_view character = grapheme.substr(at, character_bytes(grapheme[at]));
    normal += find(character).value_or(character);
  }
}

std::string Charsmap::normalize(std::string_view text) const {
  std::string normal;
  normal.reserve(text.size());
  int32_t state = 0;
  char32_t before = 0;
  size_t begin = 0;
  for (size_t at = 0; at < text.size();) {
    const size_t end = at;
    const char32_t character = next_character(text, at);
    if (end > 0 && is_grapheme_break(before, character, state)) {
      append_grapheme(normal, text.substr(begin, end - begin));
      begin = end;
    }
    before = character;
  }
  if (!text.empty()) append_grapheme(normal, text.substr(begin));
  return normal;
}

}  // namespace ty::hub
