#pragma once

#include <memory>

#include "engine/hub/json.h"
#include "engine/hub/tokens/trie.h"

namespace ty::hub {

struct Vocabulary {
  Trie pieces;
  int32_t count = 0;
  int32_t largest_id = kNoToken;
};

/// The "model" of a tokenizer.json, which cuts a word into the pieces of its vocabulary.
class SubwordModel {
 public:
  virtual ~SubwordModel() = default;
  /// Appends the ids of a word that is not empty.
  virtual void encode(std::string_view word, std::vector<int32_t>& ids) const = 0;
};

Vocabulary read_vocabulary(const Json& model);
/// The vocabulary must outlive what these return.
std::unique_ptr<SubwordModel> read_subword_model(const Json& model, const Vocabulary& vocabulary);
std::unique_ptr<SubwordModel> read_word_piece(const Json& model, const Trie& pieces);
std::unique_ptr<SubwordModel> read_bpe(const Json& model, const Trie& pieces);
std::unique_ptr<SubwordModel> read_unigram(const Json& model, const Trie& pieces);

}  // namespace ty::hub
