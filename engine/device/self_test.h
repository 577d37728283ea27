#pragma once

#include <vector>

#include "engine/device/devices.h"

namespace ty {

struct SelfTest {
  int ranks = 0;
  int64_t bytes = 0;   ///< This is the size of each rank's array.
  double seconds = 0;  ///< This is the time of one all-reduce, on the slowest rank.
};

/// All-reduces an array over these devices as a run would, with a thread for each, and checks every number on every
/// one. A device may be listed more than once. Throws DeviceError, naming the device whose numbers are wrong.
SelfTest test_devices(const std::vector<Device>& devices);

}  // namespace ty
