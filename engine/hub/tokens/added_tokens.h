#pragma once

#include <bitset>
#include <functional>

#include "engine/hub/tokens/trie.h"

namespace ty::hub {

struct AddedToken {
  int32_t id = kNoToken;
  bool single_word = false;  ///< It does not count within a word.
  bool strips_left = false;  ///< It takes the whitespace on that side with it.
  bool strips_right = false;
};

/// Tokens such as [MASK], which are found in a text before it is cut into words.
class AddedTokens {
 public:
  void add(std::string_view content, const AddedToken& token);

  /// Goes through the text in order. It appends each token's id, and gives each stretch between them to `encode`.
  void split(std::string_view text, std::vector<int32_t>& ids,
             const std::function<void(std::string_view)>& encode) const;

 private:
  Trie contents_;  ///< Its ids are places in tokens_.
  std::vector<AddedToken> tokens_;
  std::bitset<256> first_bytes_;
};

}  // namespace ty::hub
