#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ty::hub {

inline constexpr int32_t kNoToken = -1;

/// Maps two numbers to a third, none of them negative. A look-up is the inner step of every tokenizer, so the entries
/// lie in one array.
class PairMap {
 public:
  /// Returns kNoToken if the pair has no value.
  int32_t find(int32_t first, int32_t second) const { return slots_[place_of(first, second)].value; }
  void set(int32_t first, int32_t second, int32_t value);

 private:
  struct Slot {
    int32_t first = 0;
    int32_t second = 0;
    int32_t value = kNoToken;
  };

  size_t place_of(int32_t first, int32_t second) const {
    const uint64_t key = static_cast<uint64_t>(first) << 32 | static_cast<uint64_t>(second);
    size_t at = ((key ^ key >> 24) * 0x9E3779B97F4A7C15U) >> (64 - bits_);
    while (slots_[at].value != kNoToken && (slots_[at].first != first || slots_[at].second != second))
      at = (at + 1) & ((size_t{1} << bits_) - 1);
    return at;
  }

  int bits_ = 4;
  size_t count_ = 0;
  std::vector<Slot> slots_ = std::vector<Slot>(size_t{1} << bits_);
};

/// The pieces of a vocabulary with their ids, for finding those that a text begins with.
class Trie {
 public:
  struct Match {
    size_t bytes = 0;
    int32_t id = kNoToken;
  };

  void set(std::string_view piece, int32_t id);
  /// Returns the node that the text leads to, or kNoToken.
  int32_t node_of(std::string_view text) const;
  /// Returns the piece's id, or kNoToken.
  int32_t find(std::string_view piece) const;

  /// Calls `take` with each piece that begins the text, the shortest first. Pieces count from the node `from`.
  template <class Take>
  void for_each_prefix(std::string_view text, const Take& take, int32_t from = 0) const {
    for (size_t at = 0; at < text.size() && from != kNoToken; ++at) {
      from = children_.find(from, static_cast<uint8_t>(text[at]));
      if (from != kNoToken && ids_[from] != kNoToken) take(Match{at + 1, ids_[from]});
    }
  }

  Match longest_prefix(std::string_view text, int32_t from = 0) const {
    Match longest;
    for_each_prefix(text, [&](Match match) { longest = match; }, from);
    return longest;
  }

 private:
  PairMap children_;
  std::vector<int32_t> ids_ = {kNoToken};
};

}  // namespace ty::hub
