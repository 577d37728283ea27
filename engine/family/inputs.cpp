#include "engine/family/inputs.h"

#include <algorithm>
#include <stdexcept>

namespace ty {

RunInputs::RunInputs(const RunSpec& spec) : inputs_{{"data", RunInput::Kind::dataset, spec.dataset.source}} {
  const auto add = [&](const Settings& settings, std::string_view prefix, RunInput::Kind kind_of_path) {
    for (const Field& field : settings.fields()) {
      if (field.type != FieldType::path && !field.run) continue;
      inputs_.push_back({std::string(prefix) + field.key, field.run ? RunInput::Kind::run : kind_of_path,
                         settings.get(field.key).value_or("")});
    }
  };
  add(spec.dataset.options, kImportPrefix, RunInput::Kind::dataset);
  add(spec.settings, "", RunInput::Kind::file);
}

std::vector<RunInput> RunInputs::used() const {
  std::vector<RunInput> used = inputs_;
  std::erase_if(used, [](const RunInput& input) { return input.location.empty(); });
  return used;
}

std::string RunInputs::location(std::string_view name) const {
  if (inputs_.empty()) return {};
  const auto found = std::ranges::find(inputs_, name, &RunInput::name);
  if (found == inputs_.end()) throw std::logic_error("The schema has no input named " + std::string(name));
  return found->location;
}

EmbeddingSize InputProfiles::embedding(const std::string& input) const {
  const auto found = embeddings.find(input);
  return found == embeddings.end() ? EmbeddingSize() : found->second;
}

}  // namespace ty
