#include "engine/core/names.h"

namespace ty {

NameIndex::NameIndex(const Names& names) {
  rows_.reserve(names.size());
  for (int64_t row = 0; row < names.size(); ++row) rows_.emplace(names[row], static_cast<uint32_t>(row));
}

std::optional<uint32_t> NameIndex::find(std::string_view name) const {
  const auto found = rows_.find(name);
  if (found == rows_.end()) return std::nullopt;
  return found->second;
}

}  // namespace ty
