#include "engine/core/error.h"
#include "engine/device/gpu_driver.h"

namespace ty {

const GpuDriver& gpu_driver() {
  throw DeviceError(TY_TEXT(
      "This Trainyard was built without CUDA. To use a GPU, install the CUDA Toolkit 12 or 13 and build again."));
}

}  // namespace ty
