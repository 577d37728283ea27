#pragma once

// Error checks and owners for the CUDA runtime. For modules only: the engine itself never links CUDA.

#include <cuda_runtime_api.h>

#include <algorithm>
#include <array>
#include <memory>
#include <type_traits>

#include "engine/core/error.h"

namespace ty::cuda {

/// Whether the error is sticky: every later CUDA call in the process then fails too.
inline bool is_fault(cudaError_t result) {
  constexpr std::array kFaults = {cudaErrorIllegalAddress,      cudaErrorLaunchTimeout,      cudaErrorAssert,
                                  cudaErrorHardwareStackError,  cudaErrorIllegalInstruction, cudaErrorMisalignedAddress,
                                  cudaErrorInvalidAddressSpace, cudaErrorInvalidPc,          cudaErrorLaunchFailure,
                                  cudaErrorECCUncorrectable,    cudaErrorContextIsDestroyed};
  return std::find(kFaults.begin(), kFaults.end(), result) != kFaults.end();
}

/// Throws DeviceError. `call` names what was tried.
inline void check(cudaError_t result, const char* call) {
  if (result == cudaSuccess) return;
  cudaGetLastError();  // This clears the error, or the next launch would report it.
  if (is_fault(result)) throw DeviceFault(TY_TEXT("The GPU failed in {0}: {1}."), call, cudaGetErrorString(result));
  if (result == cudaErrorMemoryAllocation) throw OutOfDeviceMemory(TY_TEXT("The GPU ran out of memory in {0}."), call);
  if (result == cudaErrorNoKernelImageForDevice) {
    throw DeviceError(TY_TEXT("This build has no code for this GPU. Build Trainyard again on this computer."));
  }
  throw DeviceError(TY_TEXT("The GPU failed in {0}: {1}. Check the card with nvidia-smi, then resume the run."), call,
                    cudaGetErrorString(result));
}

/// Returns the compute capability that a kernel was built for, as 80 for 8.0. Code for an older GPU runs on this one,
/// but without its newer instructions.
template <class... Parameters>
int capability_built_for(void (*kernel)(Parameters...)) {
  cudaFuncAttributes built;
  check(cudaFuncGetAttributes(&built, reinterpret_cast<const void*>(kernel)), "cudaFuncGetAttributes");
  return built.ptxVersion;
}

/// Ignores the result: a destructor must not throw, even on a dead context.
template <auto destroy>
struct Destroyer {
  template <class Handle>
  void operator()(Handle handle) const {
    destroy(handle);
  }
};

template <class Handle, auto destroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer<destroy>>;

using Stream = Owned<cudaStream_t, cudaStreamDestroy>;

/// Makes `device` the calling thread's GPU, and opens a stream on it.
inline Stream open_stream(int device) {
  check(cudaSetDevice(device), "cudaSetDevice");
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "cudaStreamCreate");
  return Stream(stream);
}

using Event = Owned<cudaEvent_t, cudaEventDestroy>;

/// Pass cudaEventDefault for an event that can be timed.
inline Event make_event(unsigned flags = cudaEventDisableTiming) {
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, flags), "cudaEventCreate");
  return Event(event);
}

/// What is queued on `later` from now on waits for what `earlier` has queued so far.
inline void follow(cudaStream_t later, cudaStream_t earlier, const Event& event) {
  check(cudaEventRecord(event.get(), earlier), "cudaEventRecord");
  check(cudaStreamWaitEvent(later, event.get()), "cudaStreamWaitEvent");
}

inline void copy_and_wait(void* to, const void* from, size_t bytes, cudaStream_t stream) {
  check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream), "cudaMemcpyAsync");
  check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
}

}  // namespace ty::cuda
