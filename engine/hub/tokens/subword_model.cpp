#include "engine/hub/tokens/subword_model.h"

#include "engine/hub/tokens/parts.h"

namespace ty::hub {
namespace {

/// Early files have no "type", and are told apart by their other keys.
std::string model_type(const Json& model) {
  if (model.contains("type")) return model.at("type");
  if (model.contains("merges")) return "BPE";
  if (model.at("vocab").is_array()) return "Unigram";
  return model.contains("continuing_subword_prefix") ? "WordPiece" : "WordLevel";
}

}  // namespace

Vocabulary read_vocabulary(const Json& model) {
  Vocabulary vocabulary;
  const auto add = [&](const std::string& piece, int32_t id) {
    vocabulary.pieces.set(piece, id);
    vocabulary.largest_id = std::max(vocabulary.largest_id, id);
    ++vocabulary.count;
  };
  const Json& entries = model.at("vocab");
  if (model_type(model) == "Unigram") {
    for (const Json& entry : entries.get_ref<const Json::array_t&>())
      add(entry.at(0).get_ref<const std::string&>(), vocabulary.count);
  } else {
    for (const auto& [piece, id] : entries.get_ref<const Json::object_t&>()) add(piece, token_id(id));
  }
  return vocabulary;
}

std::unique_ptr<SubwordModel> read_subword_model(const Json& model, const Vocabulary& vocabulary) {
  if (member_or(model, "byte_fallback", false)) fail_unsupported("byte_fallback");
  const std::string type = model_type(model);
  if (type == "WordPiece") return read_word_piece(model, vocabulary.pieces);
  if (type == "BPE") return read_bpe(model, vocabulary.pieces);
  if (type == "Unigram") return read_unigram(model, vocabulary.pieces);
  fail_unsupported("model " + type);
}

}  // namespace ty::hub
