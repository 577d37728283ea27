#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "engine/core/names.h"

namespace ty {

struct Triple {
  uint32_t head;
  uint32_t relation;
  uint32_t tail;

  auto operator<=>(const Triple&) const = default;
};

/// A parsed knowledge graph. Read-only; copies share the arrays, which `owner` keeps alive.
struct Triples {
  static constexpr int64_t kMaxTriples = (int64_t{1} << 30) - 1;

  /// The names cover all the splits, in order of first appearance.
  Names entities;
  Names relations;
  /// The splits hold the triples as written, repeats included. The last two may be empty.
  std::span<const Triple> train;
  std::span<const Triple> validation;
  std::span<const Triple> test;
  std::shared_ptr<const void> owner;
};

}  // namespace ty
