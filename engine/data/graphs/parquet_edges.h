#pragma once

#include "engine/data/read_options.h"
#include "engine/data/text/source.h"

namespace ty::data {

/// As open_source(), but a Parquet file becomes the text of an edge list whose lines are its rows.
Source open_edges(const fs::path& file, const Progress& progress = {}, size_t limit_bytes = SIZE_MAX);

/// If `file` is Parquet, the options also say how open_edges() writes it.
ReadOptions edge_options(const fs::path& file, ReadOptions options);

}  // namespace ty::data
