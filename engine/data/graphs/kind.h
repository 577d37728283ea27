#pragma once

#include "engine/data/kinds.h"

namespace ty::data {

/// It claims a source only if an option of its own is given.
const DataKind& graph_kind();

Preview preview_graph(const fs::path& source, const Settings& options);

}  // namespace ty::data
