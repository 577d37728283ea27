// tests/oracles/tokenizers_tiny.py compares the tokens with those of the `tokenizers` package. This tests the rest.

#include "engine/hub/tokenizer.h"

#include "engine/core/parallel.h"
#include "engine/hub/json.h"
#include "engine/hub/repository.h"
#include "tests/support/testing.h"

namespace ty::testing {
namespace {

using TokenIds = std::vector<int32_t>;

/// Returns a small tokenizer of BERT's kind, with a JSON merge patch applied.
hub::Tokenizer small_tokenizer(const std::string& patch = "{}") {
  hub::Json file = hub::Json::parse(R"({
    "added_tokens": [{"content": "[MASK]", "special": true}],
    "normalizer": {"type": "BertNormalizer"},
    "pre_tokenizer": {"type": "BertPreTokenizer"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
    "model": {"type": "WordPiece", "unk_token": "[UNK]",
              "vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "a": 3, "##b": 4, "\ufffd": 5}}})");
  file.merge_patch(hub::Json::parse(patch));
  return hub::Tokenizer(file.dump(), {"tokenizer.json"});
}

QString refusal_of_patch(const std::string& patch) {
  return message_of([&] { small_tokenizer(patch).encode("a a a a"); });
}

}  // namespace

class TokenizerTest : public QObject {
  Q_OBJECT

 private slots:
  void a_text_is_cut_within_its_special_tokens() {
    const hub::Tokenizer tokenizer = small_tokenizer();
    QCOMPARE(tokenizer.special_tokens(), 2);
    QCOMPARE(tokenizer.vocabulary_size(), 7);
    QCOMPARE(tokenizer.encode("Abb [MASK]", 6).ids, (TokenIds{1, 3, 4, 4, 6, 2}));
    QVERIFY(!tokenizer.encode("Abb [MASK] ", 6).truncated);
    QCOMPARE(tokenizer.encode("Abb [MASK]", 4).ids, (TokenIds{1, 3, 4, 2}));
    QVERIFY(tokenizer.encode("Abb [MASK]", 5).truncated);
    QCOMPARE(tokenizer.encode("a", 0).ids, (TokenIds{1, 2}));
    QVERIFY(tokenizer.encode("a", 0).truncated);
    QVERIFY(!tokenizer.encode("", 0).truncated);
  }

  void bytes_that_are_not_utf8_count_as_the_replacement_character() {
    const hub::Tokenizer tokenizer = small_tokenizer(R"({"normalizer": null})");
    QCOMPARE(tokenizer.encode("a \xFF a \xE4\xB8").ids, (TokenIds{1, 3, 5, 3, 5, 2}));
    QCOMPARE(tokenizer.encode("\xED\xA0\x80").ids, (TokenIds{1, 5, 2}));
  }

  void threads_share_a_tokenizer() {
    const hub::Tokenizer tokenizer =
        small_tokenizer(R"({"pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": false}})");
    std::atomic<int> right = 0;
    on_threads(4, [&](int) {
      for (int turn = 0; turn < 500; ++turn)
        right += tokenizer.encode("ab,a").ids == TokenIds{1, 3, 4, 0, 3, 2} ? 1 : 0;
    });
    QCOMPARE(right.load(), 2000);
  }

  void what_is_unsupported_is_named() {
    const std::map<std::string, QString> cases = {
        {R"({"normalizer": {"type": "Sequence", "normalizers": [{"type": "Nmt"}]}})", "normalizer Nmt"},
        {R"({"normalizer": {"type": "Replace", "pattern": {"Regex": "a*"}, "content": ""}})", "Regex \"a*\""},
        {R"({"pre_tokenizer": {"type": "Digits"}})", "pre_tokenizer Digits"},
        {R"({"pre_tokenizer": {"type": "Metaspace", "replacement": "_", "prepend_scheme": "first"}})",
         "prepend_scheme first"},
        {R"({"post_processor": {"type": "Other"}})", "post_processor Other"},
        {R"({"model": {"type": "WordLevel"}})", "model WordLevel"},
        {R"({"model": {"type": "BPE", "dropout": 0.1}})", "BPE dropout"},
        {R"({"model": {"type": "BPE", "end_of_word_suffix": "</w>"}})", "BPE end_of_word_suffix"},
        {R"({"model": {"byte_fallback": true}})", "byte_fallback"}};
    for (const auto& [patch, name] : cases)
      TY_VERIFY_CONTAINS(refusal_of_patch(patch), "tokenizer.json: This tokenizer uses " + name + ", which");
  }

  void what_is_damaged_is_named() {
    const std::map<std::string, QString> cases = {
        {R"({"model": null})", "model"},
        {R"({"model": {"unk_token": "?"}})", "unk_token"},
        {R"({"model": {"vocab": {"a": -1}}})", "id"},
        {R"({"model": {"type": "BPE", "merges": ["a z"]}})", "merges"},
        {R"({"model": {"type": "Unigram", "vocab": [["a", 0]], "unk_id": 1}})", "unk_id"},
        {R"({"normalizer": {"type": "Precompiled", "precompiled_charsmap": "+AAAAA=="}})", "precompiled_charsmap"},
        {R"({"added_tokens": [7]})", "added_tokens"}};
    for (const auto& [patch, name] : cases)
      TY_VERIFY_CONTAINS(refusal_of_patch(patch),
                         "tokenizer.json: The tokenizer's \"" + name + "\" is missing or damaged");
  }

  void a_text_cannot_grow_without_bound() {
    const hub::Json doubling = {{"type", "Replace"}, {"pattern", {{"String", "a"}}}, {"content", "aa"}};
    const hub::Json patch = {{"normalizer", {{"type", "Sequence"}, {"normalizers", hub::Json::array_t(60, doubling)}}}};
    TY_VERIFY_CONTAINS(refusal_of_patch(patch.dump()), "more than 32 times as long");
  }

  void a_vocabulary_needs_its_configuration() {
    const Scratch folder;
    const auto made = [&] { return hub::Tokenizer(hub::tokenizer_json(hub::Repository(folder.path()))); };
    folder.write("vocab.txt", "[PAD]\r\n[UNK]\r\n[CLS]\r\n[SEP]\r\n[MASK]\r\na\r\nA");
    TY_VERIFY_CONTAINS(message_of(made), "neither this file nor vocab.txt with tokenizer_config.json");
    folder.write("tokenizer_config.json", R"({"tokenizer_class": "BertJapaneseTokenizer"})");
    TY_VERIFY_CONTAINS(message_of(made), "uses tokenizer_class BertJapaneseTokenizer");
    folder.write("tokenizer_config.json", R"({"do_lower_case": "no"})");
    TY_VERIFY_CONTAINS(message_of(made), "\"tokenizer_config.json\" is missing or damaged");
    folder.write("tokenizer_config.json", R"({"do_lower_case": false})");
    QCOMPARE(made().encode("A a").ids, (TokenIds{2, 6, 5, 3}));
  }
};

TY_TEST(TokenizerTest)

}  // namespace ty::testing

#include "tokenizer_test.moc"
