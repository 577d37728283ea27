#include "engine/core/names.h"

#include <bit>

namespace ty {
namespace {

uint64_t hash_of(std::string_view name) { return std::hash<std::string_view>()(name); }
uint32_t tag_of(uint64_t hash) { return static_cast<uint32_t>(hash >> 32); }

}  // namespace

NameIndex::NameIndex(const Names& names) : names_(names), slots_(std::bit_ceil<size_t>(names.size() * 3 / 2 + 1)) {
  for (int64_t row = 0; row < names.size(); ++row) {
    const uint64_t hash = hash_of(names[row]);
    Slot& slot = slots_[place_of(names[row], hash)];
    if (slot.row == kFree) slot = {static_cast<uint32_t>(row), tag_of(hash)};
  }
}

size_t NameIndex::place_of(std::string_view name, uint64_t hash) const {
  const size_t mask = slots_.size() - 1;
  size_t place = hash & mask;
  while (slots_[place].row != kFree && (slots_[place].tag != tag_of(hash) || names_[slots_[place].row] != name))
    place = (place + 1) & mask;
  return place;
}

std::optional<uint32_t> NameIndex::find(std::string_view name) const {
  const uint32_t row = slots_[place_of(name, hash_of(name))].row;
  return row == kFree ? std::nullopt : std::optional(row);
}

}  // namespace ty
