#pragma once

#include "engine/family/family.h"

namespace ty::network::vision {

/// Networks that start from a pretrained picture model.
const Family& family();

}  // namespace ty::network::vision
