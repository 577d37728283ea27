// A driver with a whole GPU, "GPU-1", and a slice of one, "MIG-2", which reports only its memory.
// Like an old driver it lacks a function: the power limit's.

#include <nvml.h>
#include <unistd.h>

#include <cstdio>
#include <string_view>

struct nvmlDevice_st {
  nvmlReturn_t answer;
};

namespace {

nvmlDevice_st whole{NVML_SUCCESS};
nvmlDevice_st slice{NVML_ERROR_NOT_SUPPORTED};

// Above any real process id.
constexpr unsigned kFirstPid = 10'000'000;

}  // namespace

nvmlReturn_t nvmlInit_v2() { return NVML_SUCCESS; }

nvmlReturn_t nvmlDeviceGetHandleByUUID(const char* uuid, nvmlDevice_t* device) {
  const std::string_view name = uuid;
  *device = name == "GPU-1" ? &whole : &slice;
  return name == "GPU-1" || name == "MIG-2" ? NVML_SUCCESS : NVML_ERROR_NOT_FOUND;
}

nvmlReturn_t nvmlDeviceGetMemoryInfo_v2(nvmlDevice_t /*device*/, nvmlMemory_v2_t* memory) {
  memory->used = 10ULL << 30;
  memory->free = 70ULL << 30;
  return memory->version == nvmlMemory_v2 ? NVML_SUCCESS : NVML_ERROR_ARGUMENT_VERSION_MISMATCH;
}

nvmlReturn_t nvmlDeviceGetUtilizationRates(nvmlDevice_t device, nvmlUtilization_t* utilization) {
  *utilization = {.gpu = 75, .memory = 20};
  return device->answer;
}

nvmlReturn_t nvmlDeviceGetTemperature(nvmlDevice_t device, nvmlTemperatureSensors_t /*sensor*/, unsigned* celsius) {
  *celsius = 61;
  return device->answer;
}

nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t device, unsigned* milliwatts) {
  *milliwatts = 350'500;
  return device->answer;
}

/// Fifty others, the first of unknown size, and the caller.
nvmlReturn_t nvmlDeviceGetComputeRunningProcesses_v3(nvmlDevice_t device, unsigned* count, nvmlProcessInfo_t* infos) {
  const bool fits = *count >= 51;
  *count = 51;
  if (!fits) return NVML_ERROR_INSUFFICIENT_SIZE;
  for (unsigned at = 0; at < 50; ++at) infos[at] = {.pid = kFirstPid + at, .usedGpuMemory = at};
  infos[0].usedGpuMemory = static_cast<unsigned long long>(NVML_VALUE_NOT_AVAILABLE);
  infos[50] = {.pid = static_cast<unsigned>(::getpid())};
  return device->answer;
}

/// One that also computes.
nvmlReturn_t nvmlDeviceGetGraphicsRunningProcesses_v3(nvmlDevice_t device, unsigned* count, nvmlProcessInfo_t* infos) {
  *count = 1;
  infos[0] = {.pid = kFirstPid + 1};
  return device->answer;
}

nvmlReturn_t nvmlSystemGetProcessName(unsigned pid, char* name, unsigned length) {
  std::snprintf(name, length, "/usr/bin/job%u", pid - kFirstPid);
  return NVML_SUCCESS;
}
