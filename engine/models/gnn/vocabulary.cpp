#include "engine/models/gnn/vocabulary.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "engine/core/random.h"
#include "engine/data/text/folding.h"
#include "engine/hub/tokens/characters.h"

namespace ty::gnn {
namespace {

constexpr const char* kWordsPrefix = "word";
constexpr const char* kWordWeightsTensor = "word_weights";

void for_each_word_of_row(std::span<const TableColumn* const> texts, int64_t row,
                          const std::function<void(std::string_view)>& visit) {
  for (const TableColumn* text : texts) {
    if (!text->codes.empty() && !text->missing(row)) for_each_word(text->spellings[text->codes[row]], visit);
  }
}

State vocabulary_state(OwnedNames words, std::vector<float> weights) {
  const auto owner = std::make_shared<const OwnedNames>(std::move(words));
  State state = {Tensor::of(kWordWeightsTensor, {owner->view().size()}, std::move(weights))};
  add_names(state, kWordsPrefix, owner->view(), owner);
  return state;
}

}  // namespace

void for_each_word(std::string_view text, const std::function<void(std::string_view)>& visit) {
  const std::string plain = hub::is_ascii(text) ? lower_case(text) : data::folded(hub::as_utf8(text));
  const auto add = [&](size_t begin, size_t end) {
    if (begin < end) visit(std::string_view(plain).substr(begin, end - begin));
  };
  size_t word = 0;
  std::optional<size_t> chinese_before;
  for (size_t at = 0; at < plain.size();) {
    const size_t begin = at;
    const char32_t character = hub::next_character(plain, at);
    const bool is_chinese = hub::is_chinese(character);
    if (is_chinese || hub::is_whitespace(character) || hub::is_punctuation(character)) {
      add(word, begin);
      word = at;
    }
    if (is_chinese) add(begin, at);
    if (is_chinese && chinese_before) add(*chinese_before, at);
    chinese_before = is_chinese ? std::optional(begin) : std::nullopt;
  }
  add(word, plain.size());
}

State Vocabulary::fit(std::span<const TableColumn* const> texts, int64_t rows) {
  constexpr int64_t kMostRowsRead = 200'000;
  constexpr size_t kMostWords = 1 << 16;
  struct Tally {
    int64_t rows = 0;
    int64_t last_row = -1;
  };
  std::unordered_map<std::string, Tally> tallies;
  const int64_t read = std::min(rows, kMostRowsRead);
  for (int64_t at = 0; at < read; ++at) {
    for_each_word_of_row(texts, at * rows / read, [&](std::string_view word) {
      Tally& tally = tallies[std::string(word)];
      if (std::exchange(tally.last_row, at) != at) ++tally.rows;
    });
  }
  std::vector<std::pair<int64_t, std::string_view>> ranked;
  for (const auto& [word, tally] : tallies) {
    if (tally.rows > 1) ranked.emplace_back(-tally.rows, word);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), kMostWords));
  OwnedNames words;
  std::vector<float> weights;
  for (const auto& [negated_rows, word] : ranked) {
    words.add(word);
    weights.push_back(static_cast<float>(std::log(static_cast<double>(1 + read) / static_cast<double>(-negated_rows))));
  }
  return vocabulary_state(std::move(words), std::move(weights));
}

State Vocabulary::of_names(const Names& names) {
  OwnedNames words;
  for (int64_t at = 0; at < names.size(); ++at) words.add(names[at]);
  return vocabulary_state(std::move(words), std::vector<float>(names.size(), 1));
}

Vocabulary::Vocabulary(const State& state, int64_t width)
    : state_(state),
      ranks_(names_in(state_, kWordsPrefix)),
      weights_(find_tensor(state_, kWordWeightsTensor).values<float>()),
      width_(static_cast<uint32_t>(width)) {
  require_fit(width > 0 && std::ssize(weights_) == names_in(state_, kWordsPrefix).size());
}

Feature Vocabulary::feature_of(uint32_t rank, float value) const {
  const bool negated = rank >= width_ && (philox({rank, 0, 0, 0}, 0).a & 1) != 0;
  return {rank % width_, negated ? -value : value};
}

void Vocabulary::add_texts(std::span<const TableColumn* const> texts, int64_t row, std::vector<Feature>& to) const {
  std::vector<uint32_t> ranks;
  for_each_word_of_row(texts, row, [&](std::string_view word) {
    if (const std::optional<uint32_t> rank = ranks_.find(word)) ranks.push_back(*rank);
  });
  std::ranges::sort(ranks);
  const size_t before = to.size();
  for (auto first = ranks.begin(); first != ranks.end();) {
    const auto end = std::upper_bound(first, ranks.end(), *first);
    to.push_back(feature_of(*first, (1 + std::log(static_cast<float>(end - first))) * weights_[*first]));
    first = end;
  }
  normalise(std::span(to).subspan(before));
}

void Vocabulary::add_word(std::string_view word, std::vector<Feature>& to) const {
  if (const std::optional<uint32_t> rank = ranks_.find(word)) to.push_back(feature_of(*rank, 1));
}

void normalise(std::span<Feature> features) {
  double squares = 0;
  for (const Feature& feature : features) squares += double{feature.value} * feature.value;
  if (squares == 0) return;
  for (Feature& feature : features) feature.value = static_cast<float>(feature.value / std::sqrt(squares));
}

}  // namespace ty::gnn
