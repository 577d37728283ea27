#pragma once

#include "engine/family/family.h"

namespace ty::graph {

/// DeepWalk, LINE and node2vec.
const Family& family();

}  // namespace ty::graph
