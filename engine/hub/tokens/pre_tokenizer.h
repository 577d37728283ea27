#pragma once

#include <functional>

#include "engine/hub/json.h"

namespace ty::hub {

/// Words that are not empty, in one buffer.
struct Words {
  std::string text;
  std::vector<size_t> ends;

  /// Ends the word that has been appended to `text`, if there is one.
  void end_word() {
    if (text.size() > (ends.empty() ? 0 : ends.back())) ends.push_back(text.size());
  }
  void add(std::string_view word) {
    text += word;
    end_word();
  }
  size_t size() const { return ends.size(); }
  std::string_view operator[](size_t index) const {
    const size_t begin = index == 0 ? 0 : ends[index - 1];
    return std::string_view(text).substr(begin, ends[index] - begin);
  }
};

/// The "pre_tokenizer" of a tokenizer.json.
class PreTokenizer {
 public:
  /// Adds the words that one word of the step before falls into.
  using Step = std::function<void(std::string_view text, Words& words)>;

  explicit PreTokenizer(const Json& part);

  Words split(std::string_view text) const;

 private:
  std::vector<Step> steps_;
};

}  // namespace ty::hub
