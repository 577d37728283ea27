#pragma once

#include <functional>
#include <string>

#include "engine/device/devices.h"

namespace ty::cuda {

/// Reads the GPU with that UUID. Any thread may call it.
using Monitor = std::function<Telemetry(const std::string& uuid)>;

/// Starts NVML from that library, which can take a second. If it is missing or fails, every reading is empty.
Monitor start_monitor(const char* library = "libnvidia-ml.so.1");

}  // namespace ty::cuda
