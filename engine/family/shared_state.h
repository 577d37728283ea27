#pragma once

#include "engine/core/tensor.h"
#include "engine/device/communicator.h"

namespace ty {

/// Broadcasts the first rank's state to all ranks.
State shared_state(Communicator& ranks, State state);

}  // namespace ty
