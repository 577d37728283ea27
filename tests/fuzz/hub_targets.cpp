// The readers of a pretrained model's folder.

#include <cstdlib>

#include "engine/hub/repository.h"
#include "engine/hub/tokenizer.h"
#include "tests/fuzz/targets.h"

namespace ty::fuzz {
namespace {

constexpr const char* kTrickyText = "A ab  ba's [MASK] <s>a<s> \tE\u0301 \u00a0\u0301 \u4e2d \U0001F682 \ufb01 11 \xFF";

/// It replaces a tab by a blank.
constexpr const char* kTinyCharsmap = "DAAAAAAgAAAJDQAAAAAAgCAA";

const std::vector<std::string> kTokenizerSeeds = {
    R"({"added_tokens": [{"content": "[MASK]", "special": true, "lstrip": true}, {"content": "ab", "single_word": true}],
"normalizer": {"type": "BertNormalizer", "lowercase": true}, "pre_tokenizer": {"type": "BertPreTokenizer"},
"post_processor": {"type": "TemplateProcessing", "single": [{"SpecialToken": {"id": "s"}}, {"Sequence": {"id": "A"}}],
"special_tokens": {"s": {"ids": [1]}}}, "model": {"type": "WordPiece", "unk_token": "?", "vocab": {"?": 0, "a": 1, "##b": 2}}})",
    R"({"added_tokens": [{"content": "<s>", "rstrip": true}], "pre_tokenizer": {"type": "ByteLevel"},
"normalizer": {"type": "Sequence", "normalizers": [{"type": "NFKC"}, {"type": "StripAccents"}, {"type": "Lowercase"}]},
"post_processor": {"type": "RobertaProcessing", "cls": ["a", 0], "sep": ["b", 1]},
"model": {"vocab": {"a": 0, "b": 1, "ab": 2, "ba": 3}, "merges": ["a b", ["b", "a"]], "unk_token": "a", "fuse_unk": true}})",
    R"({"normalizer": {"type": "Sequence", "normalizers": [{"type": "Precompiled", "precompiled_charsmap": ")" +
        std::string(kTinyCharsmap) + R"("},
{"type": "Replace", "pattern": {"Regex": " {2,}"}, "content": " "}, {"type": "Prepend", "prepend": "_"},
{"type": "Strip", "strip_left": true, "strip_right": true}]}, "pre_tokenizer": {"type": "Metaspace", "replacement": "_"},
"model": {"unk_id": 0, "vocab": [["?", 0], ["_", -1.5], ["_a", -2], ["1", -3.25e-1]]}})"};

void check_encoding(const hub::Tokenizer& tokenizer, std::string_view text) {
  const hub::Encoding encoding = tokenizer.encode(text, 200);
  if (encoding.ids.size() > 200) std::abort();
  for (const int32_t id : encoding.ids) {
    if (id < 0 || id >= tokenizer.vocabulary_size()) std::abort();
  }
}

}  // namespace

Targets hub_targets(const fs::path& folder) {
  const std::string vocabulary = "[UNK]\n[CLS]\na\n##b\n";
  const std::string config = R"({"tokenizer_class": "MPNetTokenizer", "mask_token": {"content": "m", "lstrip": true},
"additional_special_tokens": ["x"], "added_tokens_decoder": {"4": {"content": "ab", "special": false}}})";
  for (const char* name : {"words", "config", "shards"}) FileSystem::real().create_folders(folder / name);
  write_file(folder / "words/tokenizer_config.json", config, Durability::cached);
  write_file(folder / "config/vocab.txt", vocabulary, Durability::cached);
  AtomicFile shard(folder / "shards/1.safetensors");
  hub::write_safetensors(shard, {Tensor::of<float>("a", {2}, {1, 2})});
  shard.commit(Durability::cached);

  const auto read_tokenizer = [](const fs::path& file) {
    check_encoding(hub::Tokenizer(hub::tokenizer_json(hub::Repository(file.parent_path()))), kTrickyText);
  };
  const auto read_text =
      [tokenizers = std::vector<hub::Tokenizer>(kTokenizerSeeds.begin(), kTokenizerSeeds.end())](const fs::path& file) {
        for (const hub::Tokenizer& tokenizer : tokenizers) check_encoding(tokenizer, read_file(file));
      };
  const auto read_tensors = [](const fs::path& file) { hub::Repository(file.parent_path()).load(); };
  return {{"pretrained",
           {{"whole/tokenizer.json", read_tokenizer, kTokenizerSeeds},
            {"words/vocab.txt", read_tokenizer, {vocabulary}},
            {"config/tokenizer_config.json", read_tokenizer, {config}},
            {"text", read_text, {kTrickyText}},
            {"shards/model.safetensors.index.json", read_tensors, {R"({"weight_map": {"a": "1.safetensors"}})"}},
            {"single/model.safetensors", read_tensors, {read_file(folder / "shards/1.safetensors")}}}}};
}

}  // namespace ty::fuzz
