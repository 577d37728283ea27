#include "engine/runner/resources.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/units.h"
#include "engine/device/topology.h"

namespace ty {
namespace {

/// A GPU that is only imagined has no UUID, and is taken to be on PCIe.
bool joined_by_nvlink(const std::vector<Device>& gpus) {
  if (gpus.size() < 2 || std::ranges::any_of(gpus, [](const Device& gpu) { return gpu.uuid.empty(); })) return false;
  return std::ranges::all_of(find_topology(gpus), [&](const std::vector<Connection>& row) {
    return std::ranges::count(row, Connection::nvlink) == std::ssize(gpus) - 1;
  });
}

}  // namespace

Resources host_resources(const fs::path& workspace) {
  Resources resources{.host_bytes = read_telemetry(cpu_device()).free_bytes};
  resources.idle_host_bytes = cpu_device().total_bytes;
  std::error_code failure;
  const fs::space_info disk = fs::space(workspace, failure);
  if (!failure && disk.capacity > 0) resources.disk_bytes = static_cast<int64_t>(disk.available);
  return resources;
}

Resources find_resources(const RunSpec& spec, const fs::path& workspace, std::optional<int64_t> promised_bytes) {
  Resources resources = host_resources(workspace);
  resources.devices = select_devices(spec.devices);
  resources.nvlink = joined_by_nvlink(resources.devices);
  const Device& first = resources.devices.front();
  if (!first.is_gpu() || promised_bytes) {
    resources.device_bytes = first.is_gpu() ? *promised_bytes : resources.host_bytes.value_or(first.total_bytes);
    return resources;
  }
  resources.device_bytes = resources.idle_device_bytes = spec.gpu_memory_bytes > 0 ? spec.gpu_memory_bytes : INT64_MAX;
  std::vector<Telemetry> readings;
  for (const Device& gpu : resources.devices) {
    const Telemetry& reading = readings.emplace_back(read_telemetry(gpu));
    const int64_t free_bytes = reading.free_bytes.value_or(gpu.total_bytes);
    if (free_bytes < resources.device_bytes) resources.holders = memory_holders(reading, {});
    resources.device_bytes = std::min(resources.device_bytes, free_bytes);
    resources.idle_device_bytes = std::min(resources.idle_device_bytes, free_bytes + reading.used_bytes.value_or(0));
  }
  resources.warnings = device_warnings(resources.devices, readings);
  return resources;
}

Text memory_holders(const Telemetry& reading, const std::vector<RunRecord>& runs) {
  std::vector<std::string> holders;
  holders.reserve(reading.other_processes.size() + runs.size());
  for (const DeviceProcess& process : reading.other_processes) {
    holders.push_back(fmt::format("{} (pid {}){}", process.name, process.pid,
                                  process.used_bytes ? " " + format_bytes(*process.used_bytes) : ""));
  }
  for (const RunRecord& run : runs) holders.push_back(fmt::format("\"{}\" {}", run.name, format_bytes(run.peak_bytes)));
  return holders.empty() ? Text() : Text(TY_TEXT("The GPU's memory is also held by: {0}."), joined(holders, "; "));
}

Resources imagine_resources(const RunSpec& spec, const fs::path& workspace) {
  const std::string selection = lower_case(trimmed(spec.devices));
  if (spec.gpu_memory_bytes <= 0 || selection == "cpu") return find_resources(spec, workspace);
  Resources resources = host_resources(workspace);
  resources.device_bytes = spec.gpu_memory_bytes;
  const std::vector<Device>& real = discover_devices().gpus;
  const bool by_word = selection == "auto" || selection == "all";
  for (const int64_t index :
       gpu_indices(!by_word ? selection : (real.empty() ? "0" : device_ids(select_devices(selection))))) {
    const auto found = std::ranges::find(real, index, &Device::index);
    const int number = static_cast<int>(std::min<int64_t>(index, INT32_MAX));
    resources.devices.push_back(
        found != real.end() ? *found : Device{.index = number, .name = "GPU", .total_bytes = spec.gpu_memory_bytes});
  }
  resources.nvlink = joined_by_nvlink(resources.devices);
  return resources;
}

}  // namespace ty
