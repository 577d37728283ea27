#pragma once

// Declares the reader of each graph format, and the common form that they all produce.

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/data/graph.h"
#include "engine/data/graphs/name_table.h"
#include "engine/data/question.h"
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
  /// Only interactions have these.
  std::vector<double> times;
};

struct ParsedGraph {
  NameTable names;
  std::vector<EdgeBlock> blocks;
  Direction direction = Direction::unstated;
  std::vector<Text> warnings;
};

ParsedGraph read_edge_list(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_adjacency_list(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_adjacency_matrix(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_edge_index(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_numpy(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_matrix_market(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_corpus(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);
ParsedGraph read_graphml(std::span<const Source> parts, const ReadOptions& options, const Progress& progress);

class EdgeRows;
struct EdgeLayout;
/// Appends to the block what a row holds besides its two ends. It is called from all cores at once.
using ReadRest = std::function<void(const EdgeRows& row, const EdgeLayout& layout, EdgeBlock& block)>;
/// Reads parts whose layouts are known, and numbers their nodes. It warns only of rows that it left out.
ParsedGraph read_laid_out_edges(std::span<const Source> parts, const std::vector<EdgeLayout>& layouts,
                                const ReadRest& read_rest, const Progress& progress);

/// Reads an edge list that another reader has spelled out, with tabs and without a header.
ParsedGraph read_tabbed_edges(const Source& source, ReadOptions options, const Progress& progress);

/// Whether the source is a .npy or .npz file.
bool is_numpy(const Source& source);
/// Whether the file holds a sparse matrix of SciPy's, an array named as edges, or two rows or columns of integers.
bool is_graph_array(const fs::path& file);
/// Whether the rows are a square of numbers, with the names, the diagonal or the symmetry of a graph's.
bool looks_like_adjacency_matrix(const Source& source, const ReadOptions& options);
/// Whether the source is two long rows of whole numbers.
bool looks_like_edge_index(const Source& source, const ReadOptions& options);
/// Asks how a block of numbers is to be read.
Question unclear_matrix(const Location& where, int64_t columns);

/// Whether rows of whole numbers are too uneven for an edge list, and each starts with another node.
bool looks_like_adjacency_list(const Source& source, const ReadOptions& options);

/// Reads the weight of the row at `offset`. Throws InputError unless it is a finite number, at least 0.
/// With `decimal_comma` unknown, a spelling that has two meanings is an error.
float read_weight(std::string_view text, std::optional<bool> decimal_comma, const Source& source, size_t offset);

/// Does what merge_float_names() does to the nodes, and renumbers the edges.
void merge_float_nodes(ParsedGraph& graph, const fs::path& file, const ReadOptions& options);

/// If the graph's one block has each edge in both directions with the same weight, it keeps one, as undirected.
void fold_if_symmetric(ParsedGraph& graph);

/// Returns the single file of a format that has no parts. Throws InputError for a folder of several.
const Source& only_part(std::span<const Source> parts);

}  // namespace ty::data
