#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/name_index.h"

namespace ty::data {

[[noreturn]] void throw_too_many_nodes();

/// Numbers names in order of first appearance, and owns their text. Adding to it may throw OutOfMemory.
class NameTable {
 public:
  /// Returns the name's number, which is a new one if the name is new. Throws InputError past Graph::kMaxNodes.
  uint32_t intern(std::string_view name);
  /// Numbers a name that the caller knows is new, and will never intern.
  uint32_t append(std::string_view name);
  /// Makes room for that many more names and bytes of them at once.
  void reserve(size_t count, size_t bytes);
  void append_all(std::span<const OwnedNames> lists);

  /// Finds only the names that were interned.
  std::optional<uint32_t> find(std::string_view name) const { return slots_.find(names(), name); }
  /// The view is valid until the next name is added.
  Names names() const { return {offsets_, text_}; }
  int64_t size() const { return std::ssize(offsets_) - 1; }

 private:
  std::vector<uint64_t> offsets_ = {0};
  std::vector<char> text_;
  NameSlots slots_;
};

}  // namespace ty::data
