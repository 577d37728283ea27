#include "engine/runner/device_watch.h"

#include <condition_variable>
#include <mutex>

namespace ty {

DeviceWatch::DeviceWatch(const Device& device)
    : thread_([this, device](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        while (!stop.stop_requested()) {
          try {
            used_bytes_ = read_telemetry(device).used_bytes.value_or(0);
          } catch (const std::exception&) {
            used_bytes_ = 0;
          }
          sleeper.wait_for(lock, stop, std::chrono::milliseconds(500), [] { return false; });
        }
      }) {}

}  // namespace ty
