#pragma once

#include "engine/data/dataset.h"

namespace ty::data {

/// Parquet, LibSVM, or text with many columns and no sign of an edge's two ends. In doubt, it is false: the source is a
/// graph.
bool is_surely_table(const fs::path& source, const Settings& options);

}  // namespace ty::data
