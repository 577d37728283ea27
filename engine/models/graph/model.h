#pragma once

#include "engine/family/family.h"

namespace ty::graph {

/// Throws Error if the state's tensors do not belong together.
std::unique_ptr<Model> open_graph_model(const RunSpec& spec, State state, const ModelContext& context);

}  // namespace ty::graph
