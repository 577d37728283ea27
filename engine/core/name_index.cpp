#include "engine/core/name_index.h"

#include <xxhash.h>

#include <bit>
#include <utility>

#include "engine/core/memory_claim.h"

namespace ty {

uint32_t NameSlots::hash_of(std::string_view name) {
  return static_cast<uint32_t>(XXH3_64bits(name.data(), name.size()));
}

void NameSlots::reserve(size_t count) {
  const size_t size = std::bit_ceil(2 * count);
  if (size <= slots_.size()) return;
  const MemoryClaim claim(static_cast<double>(size * sizeof(Slot)));
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size))) {
    if (slot.row == kFree) continue;
    size_t place = slot.hash & (size - 1);
    while (slots_[place].row != kFree) place = (place + 1) & (size - 1);
    slots_[place] = slot;
  }
}

size_t NameSlots::place_of(const Names& names, std::string_view name, uint32_t hash) const {
  const size_t mask = slots_.size() - 1;
  size_t place = hash & mask;
  while (slots_[place].row != kFree && (slots_[place].hash != hash || names[slots_[place].row] != name))
    place = (place + 1) & mask;
  return place;
}

std::optional<uint32_t> NameSlots::find(const Names& names, std::string_view name) const {
  if (used_ == 0) return std::nullopt;
  const uint32_t row = slots_[place_of(names, name, hash_of(name))].row;
  return row == kFree ? std::nullopt : std::optional(row);
}

NameIndex::NameIndex(const Names& names) : names_(names) {
  slots_.reserve(names.size());
  for (uint32_t row = 0; row < names.size(); ++row) slots_.intern(names, names[row], [row] { return row; });
}

}  // namespace ty
