#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/names.h"

namespace ty::data {

[[noreturn]] void throw_too_many_nodes();

/// Numbers names in order of first appearance, and owns their text.
class NameTable {
 public:
  /// The name's number, a new one if need be. Throws InputError past Graph::kMaxNodes.
  uint32_t intern(std::string_view name) { return intern(name, static_cast<uint32_t>(hash_of(name))); }
  /// The same for a few dozen names, and faster in a large table. `hashes` are the low halves of hash_of().
  void intern_all(const Names& batch, std::span<const uint32_t> hashes, std::span<uint32_t> numbers);
  static uint64_t hash_of(std::string_view name);
  /// Numbers a name that the caller knows is new, and will never intern.
  uint32_t append(std::string_view name);

  /// Lasts until the next name is added.
  Names names() const { return {offsets_, text_}; }
  int64_t size() const { return std::ssize(offsets_) - 1; }

 private:
  static constexpr uint32_t kFree = UINT32_MAX;
  struct Slot {
    uint32_t hash = 0;
    uint32_t number = kFree;
  };

  uint32_t intern(std::string_view name, uint32_t hash);
  /// The first slot from `at` on that is free or has this hash.
  size_t probe(size_t at, uint32_t hash) const;
  void grow();

  std::vector<uint64_t> offsets_ = {0};
  std::vector<char> text_;
  std::vector<Slot> slots_;
  size_t interned_ = 0;
};

}  // namespace ty::data
