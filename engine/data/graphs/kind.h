#pragma once

#include "engine/data/kinds.h"

namespace ty::data {

/// The graph kind claims a source only if it is a sparse matrix or GraphML, or one of its own import options is given.
const DataKind& graph_kind();

Preview preview_graph(const fs::path& source, const Settings& options);

}  // namespace ty::data
