#pragma once

#include "engine/family/family.h"

namespace ty::projection {

/// UMAP and LargeVis.
const Family& family();

}  // namespace ty::projection
