#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "engine/core/names.h"

namespace ty {

struct Table;

/// An adjacency matrix in CSR form. Node u's neighbours are targets[offsets[u] .. offsets[u + 1]), ascending and
/// distinct.
struct Adjacency {
  std::span<const uint64_t> offsets;
  std::span<const uint32_t> targets;
  /// There is one for each target: finite and at least 0, with repeated edges summed. It is empty if all would be 1.
  std::span<const float> weights;
};

/// What the file's own format says of its edges.
enum class Direction { unstated, directed, undirected };

/// A parsed graph. Read-only; copies share the arrays, which `owner` keeps alive.
struct Graph {
  /// Nodes have 32-bit indices, whose top bit is kept free.
  static constexpr int64_t kMaxNodes = (int64_t{1} << 31) - 1;

  Names names;
  int64_t edges = 0;  ///< This counts the edges as they are written in the input, repeats included.
  Direction direction = Direction::unstated;
  /// Each edge is in its source's row. An edge that the format calls undirected is in the rows of both its ends.
  Adjacency out_edges;
  /// Each edge is in the rows of both its ends, and a self-loop once. "a b" and "b a" are repeats here.
  Adjacency both_ways;
  std::shared_ptr<const void> owner;
  /// It describes the nodes, and is null unless one was imported with the edges.
  std::shared_ptr<const Table> node_table;

  int64_t nodes() const { return names.size(); }
};

}  // namespace ty
