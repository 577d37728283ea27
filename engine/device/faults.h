#pragma once

// A fault such as an illegal address leaves CUDA unusable in the whole process. Any thread may call all of this.

#include "engine/device/devices.h"

namespace ty {

/// Asks the GPU, and remembers a yes.
bool has_faulted(const Device& device);
/// For a fault that has shown itself.
void note_fault(const Device& device);
/// Whether either has happened in this process. Its GPU work must then go to another.
bool cuda_is_poisoned();

/// Held while a run uses a GPU. After a fault, the last one to go frees the dead contexts' memory, which
/// a fresh process may need.
class GpuUse {
 public:
  explicit GpuUse(const Device& device);
  ~GpuUse();
  GpuUse(const GpuUse&) = delete;
  GpuUse& operator=(const GpuUse&) = delete;

  /// Returns when there is none left, or after some seconds.
  static void wait_for_all();

 private:
  bool counted_;
};

}  // namespace ty
