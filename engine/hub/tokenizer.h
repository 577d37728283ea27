#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.h"

namespace ty::hub {

class Repository;

struct Encoding {
  std::vector<int32_t> ids;
  bool truncated = false;
};

/// Gives the tokens that the `tokenizers` package gives. Any number of threads may encode at once, and copies are
/// cheap. The file's own padding and truncation are ignored.
class Tokenizer {
 public:
  /// `json` is the text of a tokenizer.json. Throws InputError, which names `where` and what is damaged or unsupported.
  explicit Tokenizer(std::string_view json, const Location& where = {});

  /// Returns the ids with the special tokens around them. The text's end is dropped so that there are at most
  /// `most_tokens`, but the special tokens always stay. Bytes that are not UTF-8 count as U+FFFD.
  Encoding encode(std::string_view text, int64_t most_tokens = INT64_MAX) const;

  /// Returns one more than the largest id. Check it against the rows of the model's embedding.
  int64_t vocabulary_size() const;
  /// Returns how many special tokens encode() adds to a text.
  int64_t special_tokens() const;

 private:
  struct Pipeline;
  std::shared_ptr<const Pipeline> pipeline_;
};

/// Returns the model's tokenizer.json, or an equivalent made from vocab.txt and tokenizer_config.json. Throws
/// InputError if it has neither.
std::string tokenizer_json(const Repository& repository);

}  // namespace ty::hub
