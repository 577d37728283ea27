#pragma once

#include "engine/models/graph/backend.h"

namespace ty::graph {

std::unique_ptr<Backend> make_cpu_backend(const Job& job);

}  // namespace ty::graph
