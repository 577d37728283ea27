#pragma once

#include "engine/family/family.h"

namespace ty::graph {

/// The names of a snapshot's tensors.
inline constexpr const char* kVertexTensor = "vertex";
inline constexpr const char* kContextTensor = "context";
inline constexpr const char* kNodeNames = "name";  ///< The prefix of two tensors, as add_names() takes it.
inline constexpr const char* kHeldOutTensor = "held_out_edges";
inline constexpr const char* kNonEdgesTensor = "held_out_non_edges";
inline constexpr const char* kFrozenNodesTensor = "frozen_nodes";

std::unique_ptr<Trainer> make_graph_trainer(const RunSpec& spec, const Graph& graph, const TrainerContext& context);

}  // namespace ty::graph
