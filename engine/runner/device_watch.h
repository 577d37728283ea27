#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

#include "engine/device/devices.h"

namespace ty {

/// Reads a device's used memory on a thread of its own, since a reading can take longer than a training step.
class DeviceWatch {
 public:
  explicit DeviceWatch(const Device& device);

  /// The latest reading; 0 until there is one.
  int64_t used_bytes() const { return used_bytes_; }
  /// Returns at once. Destroying the watch waits for a reading that is under way.
  void stop() { thread_.request_stop(); }

 private:
  std::atomic<int64_t> used_bytes_ = 0;
  std::jthread thread_;
};

}  // namespace ty
