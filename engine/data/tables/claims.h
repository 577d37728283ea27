#pragma once

#include "engine/data/dataset.h"

namespace ty::data {

/// Accepts Parquet, LibSVM, and text with many columns and no sign of an edge's two ends. If it is unsure it returns
/// false, and the source is read as a graph.
bool is_surely_table(const fs::path& source, const Settings& options);

/// Throws a Question for a source that no kind claims, if it may as well be a table as an edge list.
void ask_if_table(const fs::path& source, const Settings& options);

}  // namespace ty::data
