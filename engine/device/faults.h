#pragma once

// A fault such as an illegal address leaves CUDA unusable in the whole process. Any thread may call all of this.

#include "engine/device/devices.h"

namespace ty {

/// Asks the GPU whether its context has faulted, and remembers it if so.
bool has_faulted(const Device& device);
/// Records a fault that a CUDA call has already reported.
void note_fault(const Device& device);
/// Whether any GPU has faulted in this process. All further GPU work must then go to a fresh process.
bool cuda_is_poisoned();

/// A run holds one while it uses a GPU. After a fault, the last one to be destroyed frees the dead contexts' memory,
/// which a fresh process may need.
class GpuUse {
 public:
  explicit GpuUse(const Device& device);
  ~GpuUse();
  GpuUse(const GpuUse&) = delete;
  GpuUse& operator=(const GpuUse&) = delete;

  /// Waits until every GpuUse has been destroyed, but for a few seconds at most.
  static void wait_for_all();

 private:
  bool counted_;
};

}  // namespace ty
