#pragma once

#include "engine/models/graph/backend.h"

namespace ty::graph {

/// One rank's part of tables that are cut into the job's blocks. All ranks make each call together, with the same
/// arguments, and each gets all the rows that are read.
std::unique_ptr<Tables> make_block_tables(const Job& job, const Device& device);

}  // namespace ty::graph
