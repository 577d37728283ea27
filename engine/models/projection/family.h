#pragma once

#include "engine/run/family.h"

namespace ty::projection {

/// UMAP and LargeVis.
const Family& family();

}  // namespace ty::projection
