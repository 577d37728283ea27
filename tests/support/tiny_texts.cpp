#include "tests/support/tiny_texts.h"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/core/random.h"
#include "tests/engine/hub/tensor_files.h"

namespace ty::testing {
namespace {

constexpr uint32_t kTinyTopics = 4, kWordsOfATopic = 8, kTinyWords = 48;

std::string tiny_word(uint32_t number) { return 'w' + std::to_string(number); }

std::string tiny_vocabulary() {
  std::string lines = "[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\n";
  for (uint32_t word = 0; word < kTinyWords; ++word) lines += tiny_word(word) + '\n';
  for (char letter = 'a'; letter <= 'z'; ++letter) lines += {letter, '\n', '#', '#', letter, '\n'};
  return lines;
}

State tiny_bert_weights(int64_t vocabulary) {
  constexpr int64_t kWidth = kTinyTextWidth;
  State tensors;
  const auto add = [&](const std::string& name, const std::vector<int64_t>& shape, float scale, float centre = 0) {
    RandomStream random(1, 0, tensors.size());
    std::vector<float> values(shape[0] * (shape.size() > 1 ? shape[1] : 1));
    for (float& value : values) value = centre + scale * (2 * unit_float(random.next().a) - 1);
    tensors.push_back(Tensor::of(name, shape, std::move(values)));
  };
  add("embeddings.word_embeddings.weight", {vocabulary, kWidth}, 0.1F);
  add("embeddings.position_embeddings.weight", {64, kWidth}, 0.01F);
  add("embeddings.token_type_embeddings.weight", {2, kWidth}, 0.01F);
  const std::string layer = "encoder.layer.0.";
  for (const char* part : {"attention.self.query", "attention.self.key", "attention.self.value",
                           "attention.output.dense", "intermediate.dense", "output.dense"}) {
    add(layer + part + ".weight", {kWidth, kWidth}, 0.05F);
    add(layer + part + ".bias", {kWidth}, 0.01F);
  }
  for (const std::string& part : {std::string("embeddings."), layer + "attention.output.", layer + "output."}) {
    add(part + "LayerNorm.weight", {kWidth}, 0.01F, 1);
    add(part + "LayerNorm.bias", {kWidth}, 0.01F);
  }
  add("pooler.dense.weight", {kWidth, kWidth}, 0.05F);
  add("pooler.dense.bias", {kWidth}, 0.01F);
  return tensors;
}

std::string text_on_topic(uint32_t topic, int number) {
  constexpr uint32_t kFirstFiller = kTinyTopics * kWordsOfATopic;
  RandomStream random(2, topic, number);
  std::vector<std::string> words(6);
  for (size_t at = 0; at < words.size(); ++at) {
    const uint32_t draw = random.next().a;
    words[at] = tiny_word(at % 3 == 1 ? topic * kWordsOfATopic + draw % kWordsOfATopic
                                      : kFirstFiller + draw % (kTinyWords - kFirstFiller));
  }
  return joined(words, " ");
}

std::string table_of_texts(std::string text, int rows, int first,
                           const std::function<std::vector<std::string>(int)>& cells) {
  for (int row = first; row < first + rows; ++row) text += '\n' + joined(cells(row), ",");
  return text + '\n';
}

}  // namespace

std::map<std::string, std::string> tiny_text_model() {
  const std::string vocabulary = tiny_vocabulary();
  const int64_t tokens = std::ranges::count(vocabulary, '\n');
  return {{"config.json", R"({"model_type": "bert", "hidden_size": 64, "num_hidden_layers": 1, "intermediate_size": 64,
              "num_attention_heads": 2, "max_position_embeddings": 64, "vocab_size": )" +
                              std::to_string(tokens) + '}'},
          {"vocab.txt", vocabulary},
          {"tokenizer_config.json", R"({"do_lower_case": true})"},
          {"model.safetensors", safetensors_of(tiny_bert_weights(tokens))}};
}

fs::path write_tiny_text_model(const fs::path& folder, const std::map<std::string, std::string>& changed) {
  std::map<std::string, std::string> files = changed;
  files.merge(tiny_text_model());
  for (const auto& [name, contents] : files) {
    fs::create_directories((folder / name).parent_path());
    AtomicFile file(folder / name);
    file.append(contents);
    file.commit(Durability::cached);
  }
  return folder;
}

std::string texts_with_classes(int rows, int first) {
  constexpr std::array kTopics{"north", "east", "south", "west"};
  return table_of_texts("text,label", rows, first, [&](int row) -> std::vector<std::string> {
    return {text_on_topic(row % kTinyTopics, row), kTopics.at(row % kTinyTopics)};
  });
}

std::string texts_with_numbers(int rows, int first) {
  return table_of_texts("text,amount", rows, first, [](int row) -> std::vector<std::string> {
    return {text_on_topic(row % kTinyTopics, row),
            std::to_string(100 + 10 * (row % kTinyTopics)) + '.' + std::to_string(row % 7)};
  });
}

std::string scored_text_pairs(int rows, int first) {
  return table_of_texts("sentence1,sentence2,score", rows, first, [](int row) -> std::vector<std::string> {
    const uint32_t topic = row / 2 % kTinyTopics, other = row % 2 == 0 ? topic : (topic + 1 + row % 3) % kTinyTopics;
    return {text_on_topic(topic, 2 * row), text_on_topic(other, 2 * row + 1), topic == other ? "4.5" : "0.5"};
  });
}

std::string queries_with_documents(int rows, int first) {
  constexpr uint32_t kQueryWords = 16;
  std::vector<uint32_t> triples;
  for (uint32_t words = 0; words < 1U << kQueryWords; ++words) {
    if (std::popcount(words) == 3) triples.push_back(words);
  }
  return table_of_texts("query,document", rows, first, [&](int row) -> std::vector<std::string> {
    std::vector<std::string> query, document;
    for (uint32_t word = 0; word < kQueryWords; ++word) {
      // The factor scatters the rows over all the words.
      if ((triples[size_t{37} * row % triples.size()] >> word & 1) == 0) continue;
      query.push_back(tiny_word(word));
      document.push_back(tiny_word(kQueryWords + word));
    }
    return {joined(query, " "), joined(document, " ")};
  });
}

}  // namespace ty::testing
