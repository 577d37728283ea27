#include "engine/data/vectors/later_vectors.h"

#include <unordered_map>

#include "engine/core/memory_claim.h"
#include "engine/data/columns/roles.h"
#include "engine/data/text/folding.h"

namespace ty {

Vectors in_trained_order(Vectors vectors, const std::vector<std::string>& names,
                         const std::vector<std::string>& trained, const fs::path& file) {
  if (names == trained) return vectors;
  std::unordered_map<std::string, size_t> exact, loose;
  for (size_t place = 0; place < names.size(); ++place) {
    exact.emplace(names[place], place);
    loose.emplace(data::folded(names[place]), place);
  }
  std::vector<size_t> places;
  std::vector<std::string> absent;
  for (const std::string& name : trained) {
    const auto found = loose.find(data::folded(name));
    found == loose.end() ? absent.push_back(name)
                         : places.push_back(exact.contains(name) ? exact[name] : found->second);
  }
  if (places.empty()) return vectors;
  if (!absent.empty())
    throw InputError(
        {file}, TY_TEXT("These vectors lack columns that the run was trained on: {0}. Add them, or check the header."),
        listed(absent));
  require_memory(static_cast<double>(vectors.values.size_bytes()));
  const auto owner = std::make_shared<std::pair<std::vector<float>, Vectors>>(std::vector<float>(), vectors);
  owner->first.reserve(vectors.names.size() * places.size());
  for (int64_t row = 0; row < vectors.names.size(); ++row) {
    for (const size_t place : places) owner->first.push_back(vectors.values[row * vectors.dim + place]);
  }
  vectors.dim = std::ssize(places);
  vectors.values = owner->first;
  vectors.owner = owner;
  return vectors;
}

}  // namespace ty
