#include "engine/hub/tokens/added_tokens.h"

#include "engine/hub/tokens/characters.h"
#include "engine/hub/tokens/regex.h"

namespace ty::hub {
namespace {

/// Whether the character at `at` is one of Unicode's \w.
bool is_in_word(std::string_view text, size_t at) {
  static const Regex word("[" + letter_class() + R"(\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}])");
  bool matches = false;
  word.for_each_match(text.substr(at, character_bytes(text[at])), [&](size_t, size_t) { matches = true; });
  return matches;
}

bool stands_alone(std::string_view text, size_t begin, size_t end) {
  return (begin == 0 || !is_in_word(text, previous_character(text, begin))) &&
         (end == text.size() || !is_in_word(text, end));
}

}  // namespace

void AddedTokens::add(std::string_view content, const AddedToken& token) {
  if (content.empty()) return;
  contents_.set(content, static_cast<int32_t>(tokens_.size()));
  tokens_.push_back(token);
  first_bytes_.set(static_cast<uint8_t>(content[0]));
}

void AddedTokens::split(std::string_view text, std::vector<int32_t>& ids,
                        const std::function<void(std::string_view)>& encode) const {
  size_t done = 0;
  for (size_t at = 0; at < text.size();) {
    const Trie::Match match =
        first_bytes_[static_cast<uint8_t>(text[at])] ? contents_.longest_prefix(text.substr(at)) : Trie::Match();
    const size_t begin = at;
    at += std::max<size_t>(match.bytes, 1);
    if (match.id == kNoToken) continue;
    const AddedToken& token = tokens_[match.id];
    if (token.single_word && !stands_alone(text, begin, at)) continue;
    std::string_view before = done < begin ? text.substr(done, begin - done) : "";
    if (token.strips_left) before.remove_suffix(trailing_whitespace(before));
    if (!before.empty()) encode(before);
    ids.push_back(token.id);
    done = at + (token.strips_right ? leading_whitespace(text.substr(at)) : 0);
  }
  if (done < text.size()) encode(text.substr(done));
}

}  // namespace ty::hub
