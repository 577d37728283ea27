#pragma once

#include "engine/data/sizes.h"
#include "engine/family/family.h"

namespace ty::proto {
class GraphSettings;
}  // namespace ty::proto

namespace ty::graph {

Needs graph_needs(const RunSpec& spec, const GraphSizes& graph, const Placement& placement);

// The plan hands the trainer only its count of blocks. Both find the rest of the layout from it.

/// `entries` counts the edges in each direction that walks may take.
bool is_rotated(const proto::GraphSettings& settings, int blocks, int ranks, int64_t nodes, int64_t entries);
bool has_half_rows(const proto::GraphSettings& settings, int blocks, int ranks, const Device& device);

}  // namespace ty::graph
