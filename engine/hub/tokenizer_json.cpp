// Makes the tokenizer.json that transformers makes for a model of BERT's kind that has only vocab.txt.

#include <map>

#include "engine/hub/repository.h"
#include "engine/hub/tokenizer.h"
#include "engine/hub/tokens/characters.h"
#include "engine/hub/tokens/parts.h"

namespace ty::hub {
namespace {

constexpr const char* kTokenizerConfig = "tokenizer_config.json";

Json object_in(const Repository& repository, const std::string& name) {
  return parse_json(repository.read(name).value_or("{}"), repository.where(name));
}

/// Returns the name in lower case and without its ending, such as "bert", which is also the model's type.
std::string tokenizer_kind(const Repository& repository, const Json& config) {
  const Json model = object_in(repository, "config.json");
  const auto fallback = member_or(model, "tokenizer_class", member_or<std::string>(model, "model_type", "bert"));
  const std::string name = member_or(config, "tokenizer_class", fallback);
  const std::string kind = lower_case(name.substr(0, name.find("Tokenizer")));
  if (kind != "bert" && kind != "distilbert" && kind != "mpnet") fail_unsupported("tokenizer_class " + name);
  return kind;
}

Json vocabulary_in(const std::string& text) {
  if (as_utf8(text) != text) fail_damaged("vocab.txt");
  Json vocabulary = Json::object();
  uint32_t id = 0;
  for (size_t begin = 0; begin < text.size(); ++id) {
    const size_t end = std::min(text.find('\n', begin), text.size());
    vocabulary[text.substr(begin, end - begin - (end > begin && text[end - 1] == '\r' ? 1 : 0))] = id;
    begin = end + 1;
  }
  return vocabulary;
}

/// The added tokens by their ids.
class TokenTable {
 public:
  explicit TokenTable(const Json& vocabulary) : vocabulary_(vocabulary) {}

  /// `token` is a text or an object. Unless it has been added already, it gets `id`, or the next that is free.
  /// Returns its text and its id.
  Json add(const Json& token, bool special, std::optional<int32_t> id = {}) {
    const Json& content = token.is_object() ? token.at("content") : token;
    const auto& text = content.get_ref<const std::string&>();
    if (const auto known = ids_.find(text); known != ids_.end()) return Json::array({text, known->second});
    if (vocabulary_.contains(text)) id = token_id(vocabulary_.at(text));
    const int64_t number =
        id ? *id : std::max<int64_t>(std::ssize(vocabulary_), tokens_.empty() ? 0 : tokens_.rbegin()->first + 1);
    special = member_or(token, "special", special);
    ids_[text] = number;
    tokens_[number] = {{"id", number},
                       {"content", text},
                       {"single_word", member_or(token, "single_word", false)},
                       {"lstrip", member_or(token, "lstrip", false)},
                       {"rstrip", member_or(token, "rstrip", false)},
                       {"normalized", member_or(token, "normalized", !special)},
                       {"special", special}};
    return Json::array({text, number});
  }

  Json list() const {
    Json list = Json::array();
    for (const auto& entry : tokens_) list.push_back(entry.second);
    return list;
  }

 private:
  const Json& vocabulary_;
  std::map<std::string, int64_t> ids_;
  std::map<int64_t, Json> tokens_;
};

Json word_piece_tokenizer(const Repository& repository, Json config, Json vocabulary) {
  const bool is_mpnet = tokenizer_kind(repository, config) == "mpnet";
  if (!member_or(config, "do_basic_tokenize", true)) fail_unsupported("do_basic_tokenize false");
  const Json special_map = object_in(repository, "special_tokens_map.json");
  const Json added = object_in(repository, "added_tokens.json");
  TokenTable tokens(vocabulary);
  for (const auto& entry : member(config, "added_tokens_decoder").items())
    tokens.add(entry.value(), false, token_id(Json::parse(entry.key())));
  config.update(special_map);
  const Json& more_special = member(config, "additional_special_tokens");
  for (const auto& entry : added.items()) {
    const bool is_special = std::find(more_special.begin(), more_special.end(), entry.key()) != more_special.end();
    tokens.add(entry.key(), is_special, token_id(entry.value()));
  }

  const auto special = [&](const std::string& key, const Json& of_bert, const Json& of_mpnet) {
    return tokens.add(member_or(config, key, is_mpnet ? of_mpnet : of_bert), true);
  };
  const Json unknown = special("unk_token", "[UNK]", "[UNK]");
  const Json separator = special("sep_token", "[SEP]", "</s>");
  special("pad_token", "[PAD]", "<pad>");
  const Json first = special("cls_token", "[CLS]", "<s>");
  special("mask_token", "[MASK]", {{"content", "<mask>"}, {"lstrip", true}});
  for (const Json& token : more_special) tokens.add(token, true);

  Json processor = {{"type", is_mpnet ? "RobertaProcessing" : "BertProcessing"}, {"sep", separator}, {"cls", first}};
  if (is_mpnet) processor.update({{"trim_offsets", true}, {"add_prefix_space", false}});
  return {{"version", "1.0"},
          {"added_tokens", tokens.list()},
          {"normalizer",
           {{"type", "BertNormalizer"},
            {"clean_text", true},
            {"handle_chinese_chars", member_or(config, "tokenize_chinese_chars", true)},
            {"strip_accents", member(config, "strip_accents")},
            {"lowercase", member_or(config, "do_lower_case", true)}}},
          {"pre_tokenizer", {{"type", "BertPreTokenizer"}}},
          {"post_processor", processor},
          {"decoder", {{"type", "WordPiece"}, {"prefix", "##"}, {"cleanup", true}}},
          {"model",
           {{"type", "WordPiece"},
            {"unk_token", unknown.at(0)},
            {"continuing_subword_prefix", "##"},
            {"max_input_chars_per_word", 100},
            {"vocab", std::move(vocabulary)}}}};
}

}  // namespace

std::string tokenizer_json(const Repository& repository) {
  if (std::optional<std::string> text = repository.read("tokenizer.json")) return std::move(*text);
  const std::optional<std::string> vocabulary = repository.read("vocab.txt");
  // Only the configuration says whether the model expects lower case.
  const std::optional<std::string> config = vocabulary ? repository.read(kTokenizerConfig) : std::nullopt;
  if (!config) {
    throw InputError(
        {repository.where("tokenizer.json")},
        TY_TEXT("The model has neither this file nor vocab.txt with tokenizer_config.json. Load its "
                "tokenizer with transformers, and write it to the model's folder with save_pretrained()."));
  }
  const Location where{repository.where(kTokenizerConfig)};
  try {
    try {
      return word_piece_tokenizer(repository, parse_json(*config, where.file), vocabulary_in(*vocabulary)).dump();
    } catch (const Json::exception&) {
      fail_damaged(kTokenizerConfig);
    }
  } catch (const InputError& failure) {
    if (!failure.where().file.empty()) throw;
    throw InputError({repository.where("")}, failure.text());
  }
}

}  // namespace ty::hub
