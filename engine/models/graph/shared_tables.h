#pragma once

#include "engine/models/graph/backend.h"

namespace ty::graph {

/// Makes whole or partitioned tables, as the job says. With several ranks, the first uses them as if it were alone, and
/// the others only call obey().
std::unique_ptr<Tables> make_tables(const Job& job, const Device& device);

}  // namespace ty::graph
