#pragma once

// The sizes and variants of a pretrained text encoder, as its config.json gives them.

#include <cstdint>
#include <string_view>

#include "engine/core/error.h"

namespace ty::transformer {

struct TextArchitecture {
  /// XLM-R is a RoBERTa with another tokenizer.
  enum class Kind { bert, distilbert, roberta, mpnet };

  Kind kind = Kind::bert;
  int64_t vocabulary = 0;
  int64_t width = 0;
  int64_t layers = 0;
  int64_t heads = 0;
  /// The width inside a feed-forward block.
  int64_t inner = 0;
  int64_t positions = 0;
  /// The row of the position table that a text's first token gets.
  int64_t first_position = 0;
  /// The rows of the table of token types, or 0 if there is none. Every token is of the first type.
  int64_t token_types = 0;
  /// The rows of MPNet's table of relative positions, or 0.
  int64_t relative_buckets = 0;
  float epsilon = 1e-12F;
  float dropout = 0;
  float attention_dropout = 0;

  /// The longest text that it can read, with the special tokens.
  int64_t most_tokens() const { return positions - first_position; }
};

/// Throws InputError, which names an architecture or an option that is not supported.
TextArchitecture read_text_architecture(std::string_view config_json, const Location& where);

}  // namespace ty::transformer
