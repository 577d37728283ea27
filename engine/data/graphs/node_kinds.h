#pragma once

// Keeps users and items apart, where both are numbered from 1.

#include "engine/data/graphs/edge_layout.h"
#include "engine/data/graphs/edges.h"

namespace ty::data {

/// If sources and targets are two kinds of node, it renames each node to COLUMN:NAME. Unless the option asks for two
/// kinds, that happens only where some name is in both columns. Throws Question.
void separate_node_kinds(ParsedGraph& graph, const EdgeLayout& layout, const Source& source,
                         const ReadOptions& options);

}  // namespace ty::data
