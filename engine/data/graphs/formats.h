#pragma once

#include "engine/data/graphs/edges.h"

namespace ty::data {

struct GraphFormat {
  std::string_view name;
  ParsedGraph (*read)(std::span<const Source>, const ReadOptions&, const Progress&);
};

inline constexpr GraphFormat kEdgeList = {"edge_list", read_edge_list};
inline constexpr GraphFormat kAdjacencyList = {"adjacency_list", read_adjacency_list};
inline constexpr GraphFormat kAdjacencyMatrix = {"adjacency_matrix", read_adjacency_matrix};
inline constexpr GraphFormat kEdgeIndex = {"edge_index", read_edge_index};
inline constexpr GraphFormat kNumpy = {"numpy", read_numpy};
inline constexpr GraphFormat kMatrixMarket = {"matrix_market", read_matrix_market};
inline constexpr GraphFormat kGraphml = {"graphml", read_graphml};
inline constexpr GraphFormat kCorpus = {"corpus", read_corpus};

/// Picks the format by the option, else by the file's first bytes, its extension and its first rows.
const GraphFormat& format_of(const Source& source, const ReadOptions& options);

/// Reads the parts of `source`. Throws InputError if they are not text, or hold no edge.
ParsedGraph parse_graph(const fs::path& source, std::span<const Source> parts, const GraphFormat& format,
                        const ReadOptions& options, const Progress& progress);

}  // namespace ty::data
