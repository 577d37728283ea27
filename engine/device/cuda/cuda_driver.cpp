#include <cuda_runtime_api.h>
#include <fmt/format.h>

#include <cstdlib>

#include "engine/core/error.h"
#include "engine/device/cuda/copying_link.h"
#include "engine/device/cuda/memory.h"
#include "engine/device/cuda/monitor.h"
#include "engine/device/gpu_driver.h"
#include "engine/device/module.h"

namespace ty::cuda {
namespace {

/// Formats the UUID as nvidia-smi prints it.
std::string uuid_text(const cudaUUID_t& uuid) {
  std::string text = "GPU";
  for (int at = 0; at < 16; ++at) {
    if (at == 0 || at == 4 || at == 6 || at == 8 || at == 10) text += '-';
    text += fmt::format("{:02x}", static_cast<unsigned char>(uuid.bytes[at]));
  }
  return text;
}

Text explain(cudaError_t failure) {
  CudaReport report{.words = cudaGetErrorString(failure), .runtime_version = CUDART_VERSION};
  if (failure == cudaErrorInsufficientDriver) report.answer = CudaReport::Answer::old_driver;
  // CUDA reports an invalid device if CUDA_VISIBLE_DEVICES names one twice.
  if (failure == cudaErrorNoDevice || failure == cudaErrorInvalidDevice) report.answer = CudaReport::Answer::no_device;
  if (failure != cudaErrorStubLibrary) cudaDriverGetVersion(&report.driver_version);
  if (const char* visible = std::getenv("CUDA_VISIBLE_DEVICES")) report.visible_devices = visible;
  return why_no_gpu(report);
}

const Monitor& monitor() {
  static const Monitor only = start_monitor();
  return only;
}

class CudaBuffer : public GpuBuffer {
 public:
  CudaBuffer(const Device& gpu, size_t floats)
      : stream_(open_stream(gpu.index)), values_(memory_.allocate<float>("test values", floats)) {}

  std::span<float> values() const override { return values_; }
  void* stream() const override { return stream_.get(); }
  void copy(std::span<float> to, const float* from) override {
    copy_and_wait(to.data(), from, to.size_bytes(), stream_.get());
  }

 private:
  Stream stream_;
  DeviceMemory memory_;
  std::span<float> values_;
};

class CudaDriver : public GpuDriver {
 public:
  GpuList discover() const override {
    GpuList list;
    int count = 0;
    cudaError_t failure = cudaGetDeviceCount(&count);
    if (failure != cudaSuccess) return {.why_no_gpu = explain(failure)};
    failure = cudaErrorNoDevice;
    for (int index = 0; index < count; ++index) {
      cudaDeviceProp gpu{};
      // One card that has failed must not hide the others.
      failure = cudaGetDeviceProperties(&gpu, index);
      if (failure != cudaSuccess) continue;
      list.gpus.push_back({.index = index,
                           .name = gpu.name,
                           .uuid = uuid_text(gpu.uuid),
                           .total_bytes = static_cast<int64_t>(gpu.totalGlobalMem),
                           .processors = gpu.multiProcessorCount,
                           .compute_capability = gpu.major * 10 + gpu.minor});
    }
    if (list.gpus.empty()) list.why_no_gpu = explain(failure);
    return list;
  }

  Telemetry read_telemetry(const Device& gpu) const override { return monitor().read(gpu.uuid); }

  void warm_up(const Device& gpu) const override {
    // Since CUDA 12 this creates the primary context, which every module's copy of the runtime shares.
    const cudaError_t failure = cudaSetDevice(gpu.index);
    if (failure == cudaSuccess) return;
    throw DeviceError(TY_TEXT("GPU {0} cannot be used: {1}. Check with nvidia-smi whether another program holds it."),
                      gpu.index, cudaGetErrorString(failure));
  }

  bool has_faulted(const Device& gpu) const override {
    return is_fault(cudaSetDevice(gpu.index)) || is_fault(cudaStreamSynchronize(cudaStreamPerThread));
  }

  void abandon(const Device& gpu) const override {
    cudaSetDevice(gpu.index);
    cudaDeviceReset();
  }

  Connection connection(const Device& one, const Device& other) const override {
    int direct = 0;
    if (cudaDeviceCanAccessPeer(&direct, one.index, other.index) != cudaSuccess) cudaGetLastError();
    if (direct == 0) return Connection::no_peer_access;
    return monitor().has_nvlink(one.uuid, other.uuid) ? Connection::nvlink : Connection::pcie;
  }

  std::unique_ptr<GpuBuffer> allocate(const Device& gpu, size_t floats) const override {
    return std::make_unique<CudaBuffer>(gpu, floats);
  }

  std::unique_ptr<Link> open_copying_link(Communicator& ranks, void* stream) const override {
    return std::make_unique<CopyingLink>(ranks, static_cast<cudaStream_t>(stream));
  }
};

}  // namespace
}  // namespace ty::cuda

TY_MODULE(ty::GpuDriver, ty::cuda::CudaDriver)
