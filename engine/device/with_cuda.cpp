#include "engine/device/gpu_driver.h"
#include "engine/device/module.h"

namespace ty {

const GpuDriver& gpu_driver() {
  static const auto& driver = load_module<GpuDriver>("cuda");
  return driver;
}

}  // namespace ty
