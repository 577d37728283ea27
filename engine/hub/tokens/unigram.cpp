// A unigram model scores each piece, and Viterbi's search finds the pieces of a word whose sum is highest.

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "engine/hub/tokens/characters.h"
#include "engine/hub/tokens/parts.h"
#include "engine/hub/tokens/subword_model.h"

namespace ty::hub {
namespace {

constexpr double kUnknownPenalty = 10;

/// `tokenizers` reads a score as its digits divided by a power of ten, which rounds twice. The last bit decides between
/// orders of the same pieces, as in a run of one digit.
double as_read_by_tokenizers(double score) {
  std::array<char, 40> text{};
  const auto [end, failure] = std::to_chars(text.begin(), text.end(), std::abs(score), std::chars_format::fixed);
  if (failure != std::errc() || end - text.begin() > 20 || std::abs(score) >= 1e15) return score;
  uint64_t digits = 0;
  double scale = 1;
  bool in_fraction = false;
  for (const char letter : std::string_view(text.begin(), end)) {
    if (letter != '.') digits = 10 * digits + (letter - '0');
    if (in_fraction) scale *= 10;
    in_fraction = in_fraction || letter == '.';
  }
  return std::copysign(static_cast<double>(digits) / scale, score);
}

class Unigram : public SubwordModel {
 public:
  Unigram(const Json& model, const Trie& pieces) : pieces_(pieces) {
    if (member(model, "unk_id").is_null()) fail_damaged("unk_id");
    unknown_ = token_id(model.at("unk_id"));
    for (const Json& entry : model.at("vocab")) scores_.push_back(as_read_by_tokenizers(entry.at(1)));
    if (unknown_ >= std::ssize(scores_)) fail_damaged("unk_id");
    unknown_score_ = std::ranges::min(scores_) - kUnknownPenalty;
  }

  void encode(std::string_view word, std::vector<int32_t>& ids) const override {
    const std::vector<Path> best = best_paths(word);
    const size_t first = ids.size();
    for (size_t end = word.size(); end > 0; end = best[end].begin) {
      // Neighbouring unknown characters are one token.
      if (best[end].id != unknown_ || ids.size() == first || ids.back() != unknown_) ids.push_back(best[end].id);
    }
    std::reverse(ids.begin() + static_cast<int64_t>(first), ids.end());
  }

 private:
  /// The best way to one byte of a word, by its last piece.
  struct Path {
    double score = 0;
    size_t begin = 0;
    int32_t id = kNoToken;
  };

  std::vector<Path> best_paths(std::string_view word) const {
    std::vector<Path> best(word.size() + 1);
    for (size_t at = 0; at < word.size(); at += character_bytes(word[at])) {
      const auto offer = [&](size_t bytes, int32_t id, double score) {
        Path& path = best[at + bytes];
        score += best[at].score;
        if (path.id == kNoToken || score > path.score) path = {score, at, id};
      };
      const size_t bytes = character_bytes(word[at]);
      bool is_known = false;
      pieces_.for_each_prefix(word.substr(at), [&](Trie::Match piece) {
        offer(piece.bytes, piece.id, scores_[piece.id]);
        is_known = is_known || piece.bytes == bytes;
      });
      if (!is_known) offer(bytes, unknown_, unknown_score_);
    }
    return best;
  }

  const Trie& pieces_;
  int32_t unknown_ = kNoToken;
  std::vector<double> scores_;
  double unknown_score_ = 0;
};

}  // namespace

std::unique_ptr<SubwordModel> read_unigram(const Json& model, const Trie& pieces) {
  return std::make_unique<Unigram>(model, pieces);
}

}  // namespace ty::hub
