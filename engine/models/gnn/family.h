#pragma once

#include "engine/family/family.h"

namespace ty::gnn {

/// Graph neural networks that predict the nodes' labels: gcn and graphsage.
const Family& family();

}  // namespace ty::gnn
