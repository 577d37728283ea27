#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ty::hub {

/// SentencePiece's precompiled normalization: a double-array trie of byte sequences, and what replaces each.
class Charsmap {
 public:
  /// Throws InputError.
  explicit Charsmap(std::string_view base64);

  std::string normalize(std::string_view text) const;

 private:
  /// Returns the replacement of the shortest key that `text` begins with.
  std::optional<std::string_view> find(std::string_view text) const;
  void append_grapheme(std::string& normal, std::string_view grapheme) const;

  std::vector<uint32_t> units_;
  std::string replacements_;  ///< A zero byte ends each.
};

}  // namespace ty::hub
