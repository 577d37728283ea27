#pragma once

// Stores a graph as one file that is mapped, not parsed. docs/internals/stored-formats.md has the layout.

#include <string>

#include "engine/core/files.h"
#include "engine/core/progress.h"
#include "engine/data/graph.h"

namespace ty::data {

inline constexpr std::string_view kGraphMark = "TYGRAPH\n";

/// Returns the graph's fingerprint, which is also the file's checksum. `node_table` is a table's stored form, or empty.
std::string write_graph_cache(const Graph& graph, const fs::path& file, const Progress& progress,
                              Bytes node_table = {});

/// Throws Error if the file is absent, damaged or of another version.
Graph map_graph_cache(const fs::path& file);

}  // namespace ty::data
