#pragma once

#include <functional>
#include <string>

#include "engine/device/devices.h"

namespace ty::cuda {

/// Reads the sensors of GPUs, which are named by their UUIDs. Any thread may call it.
struct Monitor {
  std::function<Telemetry(const std::string& gpu)> read;
  std::function<bool(const std::string& one, const std::string& other)> has_nvlink;
};

/// Starts NVML from that library, which can take a second. If it is missing or fails, every reading is empty.
Monitor start_monitor(const char* library = "libnvidia-ml.so.1");

}  // namespace ty::cuda
