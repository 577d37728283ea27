#pragma once

#include "engine/models/graph/backend.h"

namespace ty::graph {

/// Makes one rank's shard of tables that are partitioned into the job's blocks. All ranks make each call together, with
/// the same arguments, and each gets all the rows that are read.
std::unique_ptr<Tables> make_block_tables(const Job& job, const Device& device);

}  // namespace ty::graph
