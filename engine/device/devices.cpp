#include "engine/device/devices.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/memory.h"
#include "engine/core/parallel.h"
#include "engine/device/faults.h"
#include "engine/device/gpu_driver.h"
#include "engine/device/host.h"
#include "engine/schema/values.h"

namespace ty {
namespace {

const Device& gpu_at(const GpuList& devices, int64_t index) {
  const auto found = std::ranges::find(devices.gpus, index, &Device::index);
  if (found != devices.gpus.end()) return *found;
  for (const UnusableGpu& unusable : devices.unusable) {
    if (unusable.gpu.index == index) throw InputError(unusable.reason);
  }
  if (devices.gpus.empty()) throw InputError(devices.why_no_gpu);
  std::vector<std::string> known;
  known.reserve(devices.gpus.size());
  for (const Device& gpu : devices.gpus) known.push_back(gpu.id() + " (" + gpu.name + ")");
  throw InputError(TY_TEXT("There is no GPU {0}. Choose from: {1}."), index, joined(known));
}

Device best_device(const GpuList& devices, const std::function<Telemetry(const Device&)>& read) {
  if (devices.gpus.empty()) return cpu_device();
  if (devices.gpus.size() == 1) return devices.gpus.front();
  std::vector<int64_t> free_bytes;
  free_bytes.reserve(devices.gpus.size());
  for (const Device& gpu : devices.gpus) free_bytes.push_back(read(gpu).free_bytes.value_or(gpu.total_bytes));
  return devices.gpus[std::ranges::max_element(free_bytes) - free_bytes.begin()];
}

}  // namespace

std::vector<int64_t> gpu_indices(std::string_view selection) {
  std::vector<int64_t> indices;
  std::istringstream parts(std::string(selection) + ",");
  for (std::string part; std::getline(parts, part, ',');) {
    const std::optional<int64_t> index = parse_integer(part);
    if (!index || *index < 0) {
      throw InputError(
          TY_TEXT("\"{0}\" is not a choice of devices. Give auto, all, cpu, or GPU numbers such as 0 or 0,1."),
          selection);
    }
    if (std::ranges::count(indices, *index) > 0) {
      throw InputError(TY_TEXT("GPU {0} is named twice in \"{1}\". Name each GPU once."), *index, selection);
    }
    indices.push_back(*index);
  }
  return indices;
}

Device device_for_model(std::string_view selection, std::vector<Text>& notices) {
  if (selection != "cpu" && cuda_is_poisoned()) {
    notices.emplace_back(TY_TEXT("The CPU is used, since a fault has left this process unable to use a GPU."));
    return cpu_device();
  }
  try {
    // Only the first GPU is looked up, since the others may belong to another machine.
    return select_devices(selection.substr(0, selection.find(','))).front();
  } catch (const InputError& absent) {
    notices.emplace_back(TY_TEXT("The CPU is used. {0}"), absent.text());
    return cpu_device();
  }
}

std::string device_ids(const std::vector<Device>& devices) {
  std::vector<std::string> ids(devices.size());
  std::ranges::transform(devices, ids.begin(), &Device::id);
  return joined(ids, ",");
}

std::string counted_names(const std::vector<std::string>& names) {
  std::vector<std::string> kinds;
  for (auto name = names.begin(); name != names.end(); ++name) {
    const auto count = std::ranges::count(names, *name);
    if (std::ranges::find(names, *name) == name)
      kinds.push_back((count > 1 ? std::to_string(count) + " × " : "") + *name);
  }
  return joined(kinds);
}

bool repeats_a_gpu(const std::vector<Device>& devices) {
  return std::ranges::any_of(devices, [&](const Device& device) {
    return device.is_gpu() && std::ranges::count(devices, device.index, &Device::index) > 1;
  });
}

Device cpu_device() {
  return {.name = processor_name(), .total_bytes = host_memory().total_bytes, .processors = core_count()};
}

GpuList set_aside_unusable(GpuList found) {
  for (Device& gpu : std::exchange(found.gpus, {})) {
    if (gpu.compute_capability >= kOldestCapability) {
      found.gpus.push_back(std::move(gpu));
      continue;
    }
    Text reason(
        TY_TEXT(
            "GPU {0} ({1}) is too old for Trainyard: it has compute capability {2}.{3}, and 7.5 is needed. Use a T4, an RTX card or a later one, or the CPU."),
        gpu.index, gpu.name, gpu.compute_capability / 10, gpu.compute_capability % 10);
    found.unusable.push_back({std::move(gpu), std::move(reason)});
  }
  if (found.gpus.empty() && !found.unusable.empty()) found.why_no_gpu = found.unusable.front().reason;
  return found;
}

const GpuList& discover_gpus() {
  static const GpuList found = []() -> GpuList {
    try {
      return set_aside_unusable(gpu_driver().discover());
    } catch (const DeviceError& failure) {
      return {.why_no_gpu = failure.text()};
    }
  }();
  return found;
}

const DeviceList& discover_devices() {
  static const DeviceList devices{cpu_device(), discover_gpus().gpus, discover_gpus().why_no_gpu};
  return devices;
}

Telemetry read_telemetry(const Device& device) {
  if (device.is_gpu()) return device.uuid.empty() ? Telemetry() : gpu_driver().read_telemetry(device);
  static LoadMeter meter;
  Telemetry reading{.load = meter.read()};
  if (const HostMemory memory = host_memory(); memory.total_bytes > 0) {
    reading.used_bytes = memory.total_bytes - memory.free_bytes;
    reading.free_bytes = memory.free_bytes;
  }
  return reading;
}

std::vector<Device> select_devices(std::string_view selection, const std::function<GpuList()>& discover,
                                   const std::function<Telemetry(const Device&)>& read) {
  const std::string word = lower_case(trimmed(selection));
  if (word == "cpu") return {cpu_device()};
  if (word == "auto") return {best_device(discover(), read)};
  if (word.starts_with("slurm"))
    throw InputError(TY_TEXT("Slurm's devices serve only for training. Other work takes this machine's."));
  if (word == "all") {
    const GpuList devices = discover();
    return devices.gpus.empty() ? throw InputError(devices.why_no_gpu) : devices.gpus;
  }
  const std::vector<int64_t> indices = gpu_indices(selection);
  const GpuList devices = discover();
  std::vector<Device> chosen;
  chosen.reserve(indices.size());
  for (const int64_t index : indices) chosen.push_back(gpu_at(devices, index));
  return chosen;
}

std::vector<Device> select_devices(std::string_view selection) {
  return select_devices(selection, discover_gpus, read_telemetry);
}

void warm_up(const Device& device) {
  if (device.is_gpu() && !cuda_is_poisoned()) gpu_driver().warm_up(device);
}

}  // namespace ty
