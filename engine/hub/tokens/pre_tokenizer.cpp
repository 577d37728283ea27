#include "engine/hub/tokens/pre_tokenizer.h"

#include <array>

#include "engine/hub/tokens/characters.h"
#include "engine/hub/tokens/parts.h"
#include "engine/hub/tokens/regex.h"

namespace ty::hub {
namespace {

template <bool kIsolatesPunctuation>
void split_at_whitespace(std::string_view text, Words& words) {
  size_t begin = 0;
  for (size_t at = 0; at < text.size();) {
    const size_t end = at;
    const char32_t character = next_character(text, at);
    const bool is_blank = is_whitespace(character);
    if (!is_blank && !(kIsolatesPunctuation && is_punctuation(character))) continue;
    words.add(text.substr(begin, end - begin));
    if (!is_blank) words.add(text.substr(end, at - end));
    begin = at;
  }
  words.add(text.substr(begin));
}

PreTokenizer::Step metaspace_step(const Json& step) {
  const std::string mark = step.at("replacement");
  if (mark.empty() || mark.size() != character_bytes(mark[0])) fail_damaged("replacement");
  const std::string scheme =
      member_or(step, "add_prefix_space", true) ? member_or<std::string>(step, "prepend_scheme", "always") : "never";
  if (scheme != "always" && scheme != "never") fail_unsupported("prepend_scheme " + scheme);
  return [mark, prepends = scheme == "always", splits = member_or(step, "split", true)](std::string_view text,
                                                                                        Words& words) {
    if (prepends && !text.starts_with(' ') && !text.starts_with(mark)) words.text += mark;
    for (size_t at = 0; at < text.size(); at += character_bytes(text[at])) {
      const std::string_view character = text[at] == ' ' ? mark : text.substr(at, character_bytes(text[at]));
      if (splits && character == mark) words.end_word();
      words.text += character;
    }
    words.end_word();
  };
}

/// GPT-2 spells a visible byte of Latin-1 as that character, and numbers the others from 256.
std::array<std::string, 256> byte_spellings() {
  std::array<std::string, 256> spellings;
  char32_t next = 256;
  for (char32_t byte = 0; byte < 256; ++byte) {
    const bool is_visible = (byte > ' ' && byte <= '~') || (byte > 0xA0 && byte != 0xAD);
    append_character(spellings[byte], is_visible ? byte : next++);
  }
  return spellings;
}

/// This is GPT-2's pattern. PCRE2's own \s would take in U+180E, which is no longer whitespace.
Regex byte_level_words() {
  const std::string letters = letter_class(), numbers = number_class();
  return Regex("'s|'t|'re|'ve|'m|'ll|'d| ?[" + letters + "]+| ?[" + numbers + "]+| ?[^\\p{White_Space}" + letters +
               numbers + R"(]+|\p{White_Space}+(?!\P{White_Space})|\p{White_Space}+)");
}

PreTokenizer::Step byte_level_step(const Json& step) {
  return [prepends = member_or(step, "add_prefix_space", true), splits = member_or(step, "use_regex", true),
          regex = byte_level_words(), spellings = byte_spellings()](std::string_view text, Words& words) {
    const std::string whole = (prepends && !text.starts_with(' ') ? " " : "") + std::string(text);
    const auto add = [&](size_t begin, size_t end) {
      for (size_t at = begin; at < end; ++at) {
        for (const char byte : spellings[static_cast<uint8_t>(whole[at])]) words.text += byte;
      }
      words.end_word();
    };
    splits ? regex.for_each_match(whole, add) : add(0, whole.size());
  };
}

PreTokenizer::Step pre_tokenizer_step(const Json& step) {
  const std::string type = step.at("type");
  if (type == "BertPreTokenizer") return split_at_whitespace<true>;
  if (type == "WhitespaceSplit") return split_at_whitespace<false>;
  if (type == "Metaspace") return metaspace_step(step);
  if (type == "ByteLevel") return byte_level_step(step);
  fail_unsupported("pre_tokenizer " + type);
}

}  // namespace

PreTokenizer::PreTokenizer(const Json& part) {
  for (const Json* step : steps_of(part, "pretokenizers")) steps_.push_back(pre_tokenizer_step(*step));
}

Words PreTokenizer::split(std::string_view text) const {
  Words words;
  words.add(text);
  for (const Step& step : steps_) {
    Words finer;
    finer.text.reserve(words.text.size());
    finer.ends.reserve(words.text.size() / 4);
    for (size_t at = 0; at < words.size(); ++at) step(words[at], finer);
    check_growth(text.size(), finer.text.size());
    words = std::move(finer);
  }
  return words;
}

}  // namespace ty::hub
