#include "engine/device/gpu_driver.h"

namespace ty {

Text why_no_gpu(const CudaReport& report) {
  if (report.driver_version == 0) {
    return TY_TEXT(
        "No NVIDIA driver was found. If there is an NVIDIA GPU, install its driver and start Trainyard again.");
  }
  if (report.answer == CudaReport::Answer::old_driver) {
    return {
        TY_TEXT(
            "The NVIDIA driver is too old: it supports CUDA {0}.{1}, and this build needs CUDA {2}. Update the driver."),
        report.driver_version / 1000, report.driver_version % 1000 / 10, report.runtime_version / 1000};
  }
  if (report.answer == CudaReport::Answer::other) {
    return {
        TY_TEXT("CUDA could not start: {0}. Check that nvidia-smi works; after a driver update, restart the computer."),
        report.words};
  }
  if (report.visible_devices) {
    return {
        TY_TEXT("CUDA_VISIBLE_DEVICES is set to \"{0}\", which leaves no GPU visible. Unset it, or name a GPU in it."),
        *report.visible_devices};
  }
  return TY_TEXT(
      "The NVIDIA driver is installed, but finds no GPU. Check that nvidia-smi lists one; a container must be given it.");
}

}  // namespace ty
