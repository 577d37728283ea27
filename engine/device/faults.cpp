#include "engine/device/faults.h"

#include <condition_variable>
#include <map>
#include <mutex>

#include "engine/device/gpu_driver.h"

namespace ty {
namespace {

struct FaultState {
  std::mutex mutex;
  std::condition_variable changed;
  bool poisoned = false;
  int uses = 0;
  std::map<int, Device> used_gpus;
};

FaultState& fault_state() {
  static FaultState only;
  return only;
}

}  // namespace

bool has_faulted(const Device& device) {
  if (!device.is_gpu()) return false;
  if (!cuda_is_poisoned() && gpu_driver().has_faulted(device)) note_fault(device);
  return cuda_is_poisoned();
}

void note_fault(const Device& device) {
  const std::scoped_lock lock(fault_state().mutex);
  fault_state().poisoned |= device.is_gpu();
}

bool cuda_is_poisoned() {
  const std::scoped_lock lock(fault_state().mutex);
  return fault_state().poisoned;
}

GpuUse::GpuUse(const Device& device) : counted_(device.is_gpu()) {
  if (!counted_) return;
  FaultState& state = fault_state();
  const std::scoped_lock lock(state.mutex);
  ++state.uses;
  state.used_gpus[device.index] = device;
}

GpuUse::~GpuUse() {
  if (!counted_) return;
  FaultState& state = fault_state();
  const std::scoped_lock lock(state.mutex);
  if (--state.uses > 0 || !state.poisoned) return;
  for (const auto& used : state.used_gpus) gpu_driver().abandon(used.second);
  state.used_gpus.clear();
  state.changed.notify_all();
}

void GpuUse::wait_for_all() {
  FaultState& state = fault_state();
  std::unique_lock lock(state.mutex);
  state.changed.wait_for(lock, std::chrono::seconds(10), [&] { return state.uses == 0; });
}

}  // namespace ty
