#pragma once

#include "engine/family/family.h"

namespace ty::trees {

/// Boosted trees on tables, by XGBoost.
const Family& family();

}  // namespace ty::trees
