#pragma once

#include "engine/family/family.h"

namespace ty::knowledge {

/// TransE, DistMult, ComplEx, SimplE, RotatE and QuatE.
const Family& family();

}  // namespace ty::knowledge
