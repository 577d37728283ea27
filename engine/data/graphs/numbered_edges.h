#pragma once

#include <optional>

#include "engine/data/graphs/edges.h"
#include "engine/data/images/sources/array_reader.h"

namespace ty::data {

/// Reads an array with a row, or else a column, of two node numbers for each edge. The graph is the one that those
/// edges give as text. Returns nothing if the array or the options need more: weights, kinds of node, or numbers that
/// are negative, broken or far apart.
std::optional<ParsedGraph> read_numbered_edges(const ArrayFile& file, bool by_column, const ReadOptions& options,
                                               const Progress& progress);

}  // namespace ty::data
