// Byte-pair encoding starts from single characters, and joins the neighbours whose merge comes first in the file.

#include <algorithm>

#include "engine/hub/tokens/characters.h"
#include "engine/hub/tokens/parts.h"
#include "engine/hub/tokens/subword_model.h"

namespace ty::hub {
namespace {

std::pair<std::string, std::string> sides_of(const Json& merge) {
  if (merge.is_array()) return {merge.at(0), merge.at(1)};
  const auto& text = merge.get_ref<const std::string&>();
  const size_t blank = text.find(' ');
  if (blank == std::string::npos) fail_damaged("merges");
  return {text.substr(0, blank), text.substr(blank + 1)};
}

class Bpe : public SubwordModel {
 public:
  Bpe(const Json& model, const Trie& pieces)
      : pieces_(pieces),
        fuses_unknown_(member_or(model, "fuse_unk", false)),
        takes_whole_words_(member_or(model, "ignore_merges", false)) {
    if (member_or(model, "dropout", 0.0) != 0) fail_unsupported("BPE dropout");
    for (const std::string key : {"continuing_subword_prefix", "end_of_word_suffix"}) {
      if (!member_or<std::string>(model, key, "").empty()) fail_unsupported("BPE " + key);
    }
    if (const Json& unknown = member(model, "unk_token"); !unknown.is_null()) {
      unknown_ = pieces.find(unknown.get<std::string>());
      if (unknown_ == kNoToken) fail_damaged("unk_token");
    }
    for (const Json& merge : model.at("merges")) {
      const auto [left, right] = sides_of(merge);
      const int32_t left_id = pieces.find(left), right_id = pieces.find(right), id = pieces.find(left + right);
      if (left_id == kNoToken || right_id == kNoToken || id == kNoToken) fail_damaged("merges");
      ranks_.set(left_id, right_id, static_cast<int32_t>(merged_.size()));
      merged_.push_back(id);
    }
  }

  void encode(std::string_view word, std::vector<int32_t>& ids) const override {
    if (const int32_t whole = takes_whole_words_ ? pieces_.find(word) : kNoToken; whole != kNoToken) {
      ids.push_back(whole);
      return;
    }
    std::vector<Symbol> symbols = symbols_of(word);
    merge(symbols);
    for (const Symbol& symbol : symbols) {
      if (symbol.id != kNoToken) ids.push_back(symbol.id);
    }
  }

 private:
  /// One that has been merged into its left neighbour has no id.
  struct Symbol {
    int32_t id;
    int32_t rank;  ///< It is that of its merge with the next.
    int64_t previous;
    int64_t next;
  };

  std::vector<Symbol> symbols_of(std::string_view word) const {
    std::vector<Symbol> symbols;
    symbols.reserve(word.size());
    bool follows_unknown = false;
    for (size_t at = 0; at < word.size(); at += character_bytes(word[at])) {
      const int32_t known = pieces_.find(word.substr(at, character_bytes(word[at])));
      const int32_t id = known != kNoToken ? known : fuses_unknown_ && follows_unknown ? kNoToken : unknown_;
      follows_unknown = known == kNoToken;
      const int64_t place = std::ssize(symbols);
      if (id != kNoToken) symbols.push_back({.id = id, .rank = kNoToken, .previous = place - 1, .next = place + 1});
    }
    return symbols;
  }

  void merge(std::vector<Symbol>& symbols) const {
    const int64_t end = std::ssize(symbols);
    // It is a heap of ranks and places, so that of equal merges the leftmost comes first.
    std::vector<std::pair<int32_t, int64_t>> queue;
    queue.reserve(symbols.size());
    const auto offer = [&](int64_t place) {
      Symbol& symbol = symbols[place];
      symbol.rank = symbol.next == end ? kNoToken : ranks_.find(symbol.id, symbols[symbol.next].id);
      if (symbol.rank == kNoToken) return;
      queue.emplace_back(symbol.rank, place);
      std::ranges::push_heap(queue, std::greater());
    };
    for (int64_t place = 0; place < end; ++place) offer(place);
    while (!queue.empty()) {
      std::ranges::pop_heap(queue, std::greater());
      const auto [rank, place] = queue.back();
      queue.pop_back();
      Symbol& left = symbols[place];
      if (left.id == kNoToken || left.rank != rank) continue;
      Symbol& right = symbols[left.next];
      left.id = merged_[rank];
      left.next = right.next;
      right.id = kNoToken;
      if (left.next != end) symbols[left.next].previous = place;
      if (left.previous >= 0) offer(left.previous);
      offer(place);
    }
  }

  const Trie& pieces_;
  bool fuses_unknown_;
  bool takes_whole_words_;
  int32_t unknown_ = kNoToken;
  PairMap ranks_;
  std::vector<int32_t> merged_;  ///< It has the id that each merge gives.
};

}  // namespace

std::unique_ptr<SubwordModel> read_bpe(const Json& model, const Trie& pieces) {
  return std::make_unique<Bpe>(model, pieces);
}

}  // namespace ty::hub
