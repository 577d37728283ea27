#pragma once

#include "engine/models/text/examples.h"
#include "engine/models/text/text_tokenizer.h"
#include "engine/transformer/text_encoder.h"

namespace ty::text {

/// Runs tokens through a model.
using Encode = std::function<transformer::Encoded(std::span<const transformer::Tokens>, const Progress&)>;

/// Tokenizes each text of some Examples when it is first needed. A text's `place` in its row decides its prompt.
class TokenTable {
 public:
  /// The examples must outlive it. Throws InputError for a tokenizer that does not fit the model.
  TokenTable(const BaseFiles& files, const TextSettings& settings, const Examples& examples);

  /// Tokenizes on all cores.
  void prepare(const TextIds& texts, size_t place, const Progress& progress);
  /// The text must have been prepared. The result lasts as long as this object.
  transformer::Tokens of(uint32_t text, size_t place) const { return tokens_.at(side_of(place))[text]; }
  /// Returns a row for each text, and encodes one that repeats only once.
  transformer::Encoded encode(const Encode& model, const TextIds& texts, size_t place, const Progress& progress);

  int64_t cut_texts() const { return tokenizer_.cut_texts(); }
  void note_cut_texts(std::vector<Text>& notices) const { tokenizer_.note_cut_texts(notices); }

 private:
  size_t side_of(size_t place) const { return place > 0 && prompts_[0] != prompts_[1] ? 1 : 0; }

  TextTokenizer tokenizer_;
  const Examples& examples_;
  std::array<std::string, 2> prompts_;
  /// It has each text's tokens under either prompt, or none yet.
  std::array<std::vector<std::vector<uint32_t>>, 2> tokens_;
};

}  // namespace ty::text
