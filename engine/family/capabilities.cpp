#include "engine/family/capabilities.h"

namespace ty {

std::optional<Embedding> embedding_of(const Model& model, VectorRole role) {
  const auto* source = dynamic_cast<const VectorSource*>(&model);
  return source != nullptr ? source->vectors(role) : std::nullopt;
}

std::string link_key(std::string_view head, std::string_view relation, std::string_view tail) {
  if (relation.empty() && tail < head) std::swap(head, tail);
  return joined({std::string(head), std::string(relation), std::string(tail)}, "\n");
}

Points points_of(const Model& model, const Progress& progress) {
  if (const auto* source = dynamic_cast<const PointSource*>(&model)) return source->points(progress);
  throw InputError(TY_TEXT("This model has no vectors. Choose a run that embeds a graph, triples or pictures."));
}

std::vector<Completion> complete_triple(const Model& model, const OpenTriple& triple, int64_t count) {
  if (const auto* completer = dynamic_cast<const TripleCompleter*>(&model)) return completer->complete(triple, count);
  throw InputError(TY_TEXT("This model has no relations. Choose a run that was trained on triples."));
}

State readable_state(const Family& family, const RunSpec& spec, State state) {
  const auto* layered = dynamic_cast<const LayeredFamily*>(&family);
  return layered != nullptr ? layered->split_by_layer(spec, std::move(state)) : std::move(state);
}

Question missing_file(const Location& where, const Text& cause, const std::string& written) {
  return {where, cause, {{TY_TEXT("Locate…"), "locate", written}}};
}

}  // namespace ty
