#include "engine/models/text/text_tokenizer.h"

#include "engine/data/text/folding.h"

namespace ty::text {

TextTokenizer::TextTokenizer(const BaseFiles& files, const TextSettings& settings)
    : tokenizer_(files.tokenizer, {fs::path(settings.base()) / "tokenizer.json"}),
      max_length_(settings.max_length()),
      lower_case_(files.lower_case) {
  const Location where{fs::path(settings.base()) / "tokenizer.json"};
  if (const int64_t rows = architecture_of(settings).vocabulary; tokenizer_.vocabulary_size() > rows) {
    throw InputError(where,
                     TY_TEXT("The tokenizer has {0} tokens, and the model only {1}. Use the model's own tokenizer."),
                     tokenizer_.vocabulary_size(), rows);
  }
  if (tokenizer_.special_tokens() == 0 || tokenizer_.special_tokens() >= max_length_) {
    throw InputError(where,
                     TY_TEXT("The tokenizer adds {0} special tokens to a text, and this model takes from 1 to {1}."),
                     tokenizer_.special_tokens(), max_length_ - 1);
  }
}

void TextTokenizer::append(std::string_view prompt, std::string_view text, TokenLists& to) {
  std::string whole = std::string(prompt).append(text);
  if (lower_case_) whole = data::uncapitalised(whole);
  const hub::Encoding encoding = tokenizer_.encode(whole, max_length_);
  to.tokens.insert(to.tokens.end(), encoding.ids.begin(), encoding.ids.end());
  to.starts.push_back(to.tokens.size());
  ++texts_;
  if (encoding.truncated) ++cut_;
}

void TextTokenizer::note_cut_texts(std::vector<Text>& notices) const {
  if (cut_ > 0) {
    notices.emplace_back(
        TY_TEXT("{0} of {1} different texts were cut short, at {2} tokens. The setting max_length says where."),
        cut_.load(), texts_.load(), max_length_);
  }
}

}  // namespace ty::text
