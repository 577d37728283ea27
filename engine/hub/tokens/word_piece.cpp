// WordPiece takes the longest piece that fits, from left to right. A word that cannot be finished so is unknown.

#include "engine/hub/tokens/characters.h"
#include "engine/hub/tokens/parts.h"
#include "engine/hub/tokens/subword_model.h"

namespace ty::hub {
namespace {

class WordPiece : public SubwordModel {
 public:
  WordPiece(const Json& model, const Trie& pieces)
      : pieces_(pieces),
        continuations_(pieces.node_of(member_or<std::string>(model, "continuing_subword_prefix", "##"))),
        unknown_(pieces.find(model.at("unk_token").get<std::string>())),
        most_characters_(member_or<int64_t>(model, "max_input_chars_per_word", 100)) {
    if (unknown_ == kNoToken) fail_damaged("unk_token");
  }

  void encode(std::string_view word, std::vector<int32_t>& ids) const override {
    const size_t first = ids.size();
    bool is_known = std::ssize(word) <= most_characters_ ||
                    std::ssize(word) - std::ranges::count_if(word, continues_character) <= most_characters_;
    for (size_t at = 0; is_known && at < word.size();) {
      const Trie::Match piece = pieces_.longest_prefix(word.substr(at), at == 0 ? 0 : continuations_);
      is_known = piece.id != kNoToken;
      ids.push_back(piece.id);
      at += piece.bytes;
    }
    if (is_known) return;
    ids.resize(first);
    ids.push_back(unknown_);
  }

 private:
  const Trie& pieces_;
  int32_t continuations_;  ///< It is the node of the prefix that marks a piece within a word.
  int32_t unknown_;
  int64_t most_characters_;
};

}  // namespace

std::unique_ptr<SubwordModel> read_word_piece(const Json& model, const Trie& pieces) {
  return std::make_unique<WordPiece>(model, pieces);
}

}  // namespace ty::hub
