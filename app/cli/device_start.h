#pragma once

#include <future>
#include <string>
#include <thread>

namespace ty::cli {

/// Picks the devices and creates their CUDA contexts on a spare thread, while the caller imports and prepares data.
class DeviceStart {
 public:
  /// `selection` is as --devices takes it.
  explicit DeviceStart(std::string selection);

  /// Waits for the choice, but not for the contexts, and returns it as a selection. Throws InputError. Call it once.
  std::string chosen() { return chosen_.get(); }

 private:
  std::future<std::string> chosen_;
  std::jthread thread_;
};

}  // namespace ty::cli
