#pragma once

// Declares the reader of each graph format, and the common form that they all produce.

#include <optional>
#include <span>
#include <vector>

#include "engine/data/graph.h"
#include "engine/data/graphs/name_table.h"
#include "engine/data/read_options.h"
#include "engine/data/text/source.h"

namespace ty::data {

struct Edge {
  uint32_t source;
  uint32_t target;

  auto operator<=>(const Edge&) const = default;
};

/// A run of edges in the file's order.
struct EdgeBlock {
  std::vector<Edge> edges;
  /// There is one for each edge, or none if every weight is 1.
  std::vector<float> weights;
  /// The format calls these edges undirected.
  bool undirected = false;
};

struct ParsedGraph {
  NameTable names;
  std::vector<EdgeBlock> blocks;
  Direction direction = Direction::unstated;
  std::vector<Text> warnings;
};

ParsedGraph read_edge_list(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_adjacency_list(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_matrix_market(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_corpus(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_graphml(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);

/// Whether rows of whole numbers are too uneven for an edge list, and each starts with another node.
bool looks_like_adjacency_list(const Source& source, const ReadOptions& options);

/// Reads the weight of the row at `offset`. Throws InputError unless it is a finite number, at least 0.
/// With `decimal_comma` unknown, a spelling that has two meanings is an error.
float read_weight(std::string_view text, std::optional<bool> decimal_comma, const Source& source, size_t offset);

/// Returns the single file of a format that has no parts. Throws InputError for a folder of several.
const Source& only_part(std::span<const Source> parts);

}  // namespace ty::data
