#include "engine/hub/tokenizer.h"

#include <map>

#include "engine/hub/tokens/added_tokens.h"
#include "engine/hub/tokens/characters.h"
#include "engine/hub/tokens/normalizer.h"
#include "engine/hub/tokens/parts.h"
#include "engine/hub/tokens/post_processor.h"
#include "engine/hub/tokens/pre_tokenizer.h"
#include "engine/hub/tokens/subword_model.h"

namespace ty::hub {
namespace {

/// Reads one part of the file, and names it if a value is absent or has the wrong type.
template <class Read>
auto read_part(const Json& file, const std::string& key, const Read& read) {
  try {
    return read(member(file, key));
  } catch (const Json::exception&) {
    fail_damaged(key);
  }
}

}  // namespace

struct Tokenizer::Pipeline {
  explicit Pipeline(const Json& file)
      : normalizer(read_part(file, "normalizer", [](const Json& part) { return Normalizer(part); })),
        pre_tokenizer(read_part(file, "pre_tokenizer", [](const Json& part) { return PreTokenizer(part); })),
        special(read_part(file, "post_processor", read_post_processor)),
        vocabulary(read_part(file, "model", read_vocabulary)),
        model(read_part(file, "model", [&](const Json& part) { return read_subword_model(part, vocabulary); })),
        largest_id(vocabulary.largest_id) {
    read_part(file, "added_tokens", [&](const Json& part) { add_tokens(part); });
    for (const int32_t id : special.before) largest_id = std::max(largest_id, id);
    for (const int32_t id : special.after) largest_id = std::max(largest_id, id);
  }

  /// As in `tokenizers`, a token that the vocabulary lacks gets the next number, whatever id the file gives it.
  void add_tokens(const Json& entries) {
    std::map<std::string, int32_t> numbered;
    for (const Json& entry : entries) {
      const std::string content = entry.at("content");
      if (content.empty()) continue;
      int32_t id = vocabulary.pieces.find(content);
      if (id == kNoToken) id = numbered.emplace(content, vocabulary.count + numbered.size()).first->second;
      largest_id = std::max(largest_id, id);
      const AddedToken token{.id = id,
                             .single_word = member_or(entry, "single_word", false),
                             .strips_left = member_or(entry, "lstrip", false),
                             .strips_right = member_or(entry, "rstrip", false)};
      if (member_or(entry, "normalized", !member_or(entry, "special", false))) {
        normalized_tokens.add(normalizer.normalize(content), token);
      } else {
        raw_tokens.add(content, token);
      }
    }
  }

  /// Appends the text's ids. It may leave out words once there are more than `enough`.
  void encode(std::string_view text, size_t enough, std::vector<int32_t>& ids) const {
    const auto encode_normal = [&](std::string_view normal) {
      const Words words = pre_tokenizer.split(normal);
      for (size_t at = 0; at < words.size() && ids.size() <= enough; ++at) model->encode(words[at], ids);
    };
    raw_tokens.split(text, ids, [&](std::string_view raw) {
      if (ids.size() <= enough) normalized_tokens.split(normalizer.normalize(raw), ids, encode_normal);
    });
  }

  Normalizer normalizer;
  PreTokenizer pre_tokenizer;
  SpecialTokens special;
  Vocabulary vocabulary;
  std::unique_ptr<SubwordModel> model;
  int32_t largest_id;
  AddedTokens raw_tokens;
  AddedTokens normalized_tokens;
};

Tokenizer::Tokenizer(std::string_view json, const Location& where) {
  const Json file = parse_json(json, where.file);
  try {
    pipeline_ = std::make_shared<const Pipeline>(file);
  } catch (const InputError& failure) {
    throw InputError(where, failure.text());
  }
}

Encoding Tokenizer::encode(std::string_view text, int64_t most_tokens) const {
  const SpecialTokens& special = pipeline_->special;
  const size_t room = static_cast<size_t>(std::max(most_tokens, special_tokens())) - special.after.size();
  Encoding encoding;
  encoding.ids.reserve(std::min(room, text.size() / 4) + special_tokens());
  encoding.ids = special.before;
  pipeline_->encode(as_utf8(text), room, encoding.ids);
  encoding.truncated = encoding.ids.size() > room;
  if (encoding.truncated) encoding.ids.resize(room);
  encoding.ids.insert(encoding.ids.end(), special.after.begin(), special.after.end());
  return encoding;
}

int64_t Tokenizer::vocabulary_size() const { return int64_t{pipeline_->largest_id} + 1; }

int64_t Tokenizer::special_tokens() const {
  return std::ssize(pipeline_->special.before) + std::ssize(pipeline_->special.after);
}

}  // namespace ty::hub
