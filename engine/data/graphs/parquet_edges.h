#pragma once

#include "engine/data/read_options.h"
#include "engine/data/text/source.h"

namespace ty::data {

/// Does what open_source() does, but turns Parquet, JSON Lines or a sheet into the text of an edge list whose lines are
/// its rows.
Source open_edges(const fs::path& file, const ReadOptions& options, const Progress& progress = {},
                  size_t limit_bytes = SIZE_MAX);

/// Returns `options`, to which it adds the layout of open_edges()'s text if `file` is not text.
ReadOptions edge_options(const fs::path& file, ReadOptions options);

}  // namespace ty::data
