#pragma once

#include "engine/models/graph/backend.h"

namespace ty::graph {

/// Makes tables in main memory, whose blocks take turns on one device. Walks stay within the active blocks, so tiles
/// are as full as with whole tables.
std::unique_ptr<Tables> make_rotated_tables(const Job& job, const Device& device);

}  // namespace ty::graph
