#include "engine/data/columns/hashed_column.h"

#include <algorithm>
#include <unordered_map>

#include "engine/core/memory_claim.h"
#include "engine/data/columns/roles.h"
#include "engine/data/headings.h"

namespace ty {

HashedColumn::HashedColumn(const TableColumn& of) : column(&of) {
  require_memory(static_cast<double>(of.spellings.size() * sizeof(uint64_t)));
  for (int64_t code = 0; code < of.spellings.size(); ++code)
    of_code.push_back(std::hash<std::string_view>()(of.spellings[code]));
}

double HashedColumn::agreement(std::span<const uint32_t> rows) const {
  constexpr size_t kSampledRows = 1024, kRunLength = 32;
  const size_t count = std::min(rows.size(), kSampledRows);
  std::unordered_map<uint64_t, int> seen;
  double equal = 1;
  for (size_t drawn = 0; drawn < count; ++drawn)
    equal += seen[at(rows[(drawn - drawn % kRunLength) * rows.size() / count + drawn % kRunLength])]++;
  return equal / (1 + static_cast<double>(count * (count - 1)) / 2);
}

const TableColumn* counterpart_of(const Table& train, size_t index, const Table& other) {
  const ColumnProfile& profile = train.columns[index].profile;
  const bool in_place = index < other.columns.size() && other.columns[index].profile.name == profile.name;
  const TableColumn* found = in_place ? &other.columns[index] : find_column(other, profile.name);
  const bool marks_rows =
      profile.role == Role::index || profile.role == Role::id || profile.role == Role::split ||
      (train.numbered_rows && index == 0) ||
      (data::names_role(profile.name, Role::id) && profile.distinct >= std::min(train.rows, kMostDistinctCounted));
  return found != nullptr && !marks_rows && is_coded(found->profile) == is_coded(profile) ? found : nullptr;
}

}  // namespace ty
