#pragma once

#include "engine/run/family.h"

namespace ty::knowledge {

/// TransE, DistMult, ComplEx, SimplE, RotatE and QuatE.
const Family& family();

}  // namespace ty::knowledge
