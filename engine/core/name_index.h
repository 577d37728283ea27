#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/names.h"

namespace ty {

/// A hash table of rows, by names that lie elsewhere. It is one flat array, since a map that allocates for each name
/// takes seconds to fill and to free with a graph's millions. Making room may throw OutOfMemory.
class NameSlots {
 public:
  void reserve(size_t count);
  std::optional<uint32_t> find(const Names& names, std::string_view name) const;

  /// Returns the name's row. An absent name gets the row that `new_row` returns.
  uint32_t intern(const Names& names, std::string_view name, const auto& new_row) {
    if (used_ * 2 >= slots_.size()) reserve(used_ + 1);
    const uint32_t hash = hash_of(name);
    Slot& slot = slots_[place_of(names, name, hash)];
    if (slot.row == kFree) {
      slot = {hash, new_row()};
      ++used_;
    }
    return slot.row;
  }

 private:
  static constexpr uint32_t kFree = UINT32_MAX;
  struct Slot {
    uint32_t hash = 0;
    uint32_t row = kFree;
  };

  static uint32_t hash_of(std::string_view name);
  /// Returns the slot that has the name, or the free one where it belongs.
  size_t place_of(const Names& names, std::string_view name, uint32_t hash) const;

  std::vector<Slot> slots_;
  size_t used_ = 0;
};

/// Finds the first row of a name. The names must outlive it.
class NameIndex {
 public:
  explicit NameIndex(const Names& names);
  const Names& names() const { return names_; }
  std::optional<uint32_t> find(std::string_view name) const { return slots_.find(names_, name); }

 private:
  Names names_;
  NameSlots slots_;
};

}  // namespace ty
