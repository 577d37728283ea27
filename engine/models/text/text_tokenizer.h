#pragma once

#include <atomic>

#include "engine/hub/tokenizer.h"
#include "engine/models/text/base_model.h"
#include "engine/transformer/text_passes.h"

namespace ty::text {

/// The tokens of some texts, end to end.
struct TokenLists {
  std::vector<uint32_t> tokens;
  std::vector<size_t> starts = {0};

  size_t size() const { return starts.size() - 1; }
  transformer::Tokens operator[](size_t text) const {
    return std::span(tokens).subspan(starts[text], starts[text + 1] - starts[text]);
  }
};

/// Tokenizes texts as a run's settings say, and counts those that it cuts short. Any number of threads may use it.
class TextTokenizer {
 public:
  /// Throws InputError for a tokenizer that does not fit the model.
  TextTokenizer(const BaseFiles& files, const TextSettings& settings);

  int64_t max_length() const { return max_length_; }
  void append(std::string_view prompt, std::string_view text, TokenLists& to);

  int64_t cut_texts() const { return cut_; }
  /// Adds a notice if any text so far was cut short.
  void note_cut_texts(std::vector<Text>& notices) const;

 private:
  hub::Tokenizer tokenizer_;
  int64_t max_length_;
  bool lower_case_;
  std::atomic<int64_t> texts_ = 0;
  std::atomic<int64_t> cut_ = 0;
};

}  // namespace ty::text
