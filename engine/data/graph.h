#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "engine/core/names.h"

namespace ty {

/// Compressed rows. Node u's neighbours are targets[offsets[u] .. offsets[u + 1]), ascending and distinct.
struct Adjacency {
  std::span<const uint64_t> offsets;
  std::span<const uint32_t> targets;
  /// Beside the targets: finite and at least 0, with repeated edges summed. Empty when every one would be 1.
  std::span<const float> weights;
};

/// What the file's own format says of its edges.
enum class Direction { unstated, directed, undirected };

/// A parsed graph. Read-only; copies share the arrays, which `owner` keeps alive.
struct Graph {
  /// The largest count of nodes: 32-bit indices, with the top bit free.
  static constexpr int64_t kMaxNodes = (int64_t{1} << 31) - 1;

  Names names;
  int64_t edges = 0;  ///< As written in the input, repeats included.
  Direction direction = Direction::unstated;
  /// From source to target. An edge that the format calls undirected stands in both rows.
  Adjacency out_edges;
  /// Every edge in both rows, a self-loop once. "a b" and "b a" are repeats here.
  Adjacency both_ways;
  std::shared_ptr<const void> owner;

  int64_t nodes() const { return names.size(); }
};

}  // namespace ty
