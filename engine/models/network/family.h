#pragma once

#include "engine/family/family.h"

namespace ty::network {

/// Neural networks: the presets, and any Caffe net.
const Family& family();

}  // namespace ty::network
