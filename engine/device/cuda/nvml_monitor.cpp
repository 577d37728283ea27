#include <dlfcn.h>
#include <nvml.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "engine/device/cuda/monitor.h"

namespace ty::cuda {
namespace {

// Newer headers deprecate calls whose successors the drivers of CUDA 12 lack.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

/// Calls NVML by name, with the header's prototype. A function that the driver lacks fails like any other.
#define TY_NVML(function, ...) call<decltype(function)>(#function, __VA_ARGS__)

class Nvml {
 public:
  // NVML is never shut down: another thread may be reading while the program ends.
  explicit Nvml(const char* library) : library_(::dlopen(library, RTLD_LAZY | RTLD_LOCAL)) {
    if (call<decltype(nvmlInit_v2)>("nvmlInit_v2") != NVML_SUCCESS) library_ = nullptr;
  }

  Telemetry operator()(const std::string& uuid) const {
    Telemetry reading;
    nvmlDevice_t gpu{};
    if (!find(uuid, gpu)) return reading;
    if (nvmlMemory_v2_t memory{.version = nvmlMemory_v2};
        TY_NVML(nvmlDeviceGetMemoryInfo_v2, gpu, &memory) == NVML_SUCCESS) {
      reading.used_bytes = static_cast<int64_t>(memory.used);
      reading.free_bytes = static_cast<int64_t>(memory.free);
    }
    if (nvmlUtilization_t percent{}; TY_NVML(nvmlDeviceGetUtilizationRates, gpu, &percent) == NVML_SUCCESS) {
      reading.load = percent.gpu / 100.0;
    }
    unsigned value = 0;
    if (TY_NVML(nvmlDeviceGetTemperature, gpu, NVML_TEMPERATURE_GPU, &value) == NVML_SUCCESS) reading.celsius = value;
    if (TY_NVML(nvmlDeviceGetPowerUsage, gpu, &value) == NVML_SUCCESS) reading.watts = value / 1000.0;
    if (TY_NVML(nvmlDeviceGetEnforcedPowerLimit, gpu, &value) == NVML_SUCCESS) reading.watts_limit = value / 1000.0;
    add_processes(gpu, "nvmlDeviceGetComputeRunningProcesses_v3", reading.other_processes);
    add_processes(gpu, "nvmlDeviceGetGraphicsRunningProcesses_v3", reading.other_processes);
    return reading;
  }

  bool operator()(const std::string& one, const std::string& other) const {
    nvmlDevice_t first{};
    nvmlDevice_t second{};
    nvmlGpuP2PStatus_t status{};
    return find(one, first) && find(other, second) &&
           TY_NVML(nvmlDeviceGetP2PStatus, first, second, NVML_P2P_CAPS_INDEX_NVLINK, &status) == NVML_SUCCESS &&
           status == NVML_P2P_STATUS_OK;
  }

 private:
  template <class Function, class... Arguments>
  nvmlReturn_t call(const char* name, Arguments... arguments) const {
    void* function = library_ == nullptr ? nullptr : ::dlsym(library_, name);
    return function == nullptr ? NVML_ERROR_FUNCTION_NOT_FOUND : reinterpret_cast<Function*>(function)(arguments...);
  }

  /// CUDA does not say whether a UUID is a whole GPU's or a MIG slice's, and NVML spells the two differently.
  bool find(const std::string& uuid, nvmlDevice_t& gpu) const {
    const std::string slice = "MIG-" + uuid.substr(uuid.find('-') + 1);
    return TY_NVML(nvmlDeviceGetHandleByUUID, uuid.c_str(), &gpu) == NVML_SUCCESS ||
           TY_NVML(nvmlDeviceGetHandleByUUID, slice.c_str(), &gpu) == NVML_SUCCESS;
  }

  void add_processes(nvmlDevice_t gpu, const char* query, std::vector<DeviceProcess>& processes) const {
    constexpr unsigned kSpare = 32;
    std::vector<nvmlProcessInfo_t> found;
    unsigned count = 0;
    nvmlReturn_t result = NVML_ERROR_INSUFFICIENT_SIZE;
    for (int attempt = 0; attempt < 3 && result == NVML_ERROR_INSUFFICIENT_SIZE; ++attempt) {
      found.resize(count += kSpare);
      result = call<decltype(nvmlDeviceGetComputeRunningProcesses_v3)>(query, gpu, &count, found.data());
    }
    found.resize(result == NVML_SUCCESS ? count : 0);
    for (const nvmlProcessInfo_t& info : found) {
      const int64_t pid = info.pid;
      if (pid == ::getpid() || std::ranges::count(processes, pid, &DeviceProcess::pid) > 0) continue;
      processes.push_back({pid, process_name(info.pid)});
      const auto bytes = static_cast<int64_t>(info.usedGpuMemory);
      if (bytes != NVML_VALUE_NOT_AVAILABLE) processes.back().used_bytes = bytes;
    }
  }

  std::string process_name(unsigned pid) const {
    constexpr unsigned kLength = 1024;
    std::array<char, kLength + 1> path{};
    if (TY_NVML(nvmlSystemGetProcessName, pid, path.data(), kLength) != NVML_SUCCESS) return {};
    return std::filesystem::path(path.data()).filename();
  }

  void* library_;
};

#pragma GCC diagnostic pop

}  // namespace

Monitor start_monitor(const char* library) {
  const Nvml nvml(library);
  return {nvml, nvml};
}

}  // namespace ty::cuda
