#include "engine/device/topology.h"

#include <array>
#include <cmath>

#include "engine/device/gpu_driver.h"

namespace ty {

std::string_view connection_name(Connection connection) {
  constexpr std::array kNames = {"same", "nvlink", "pcie", "no_peer_access"};
  return kNames.at(static_cast<size_t>(connection));
}

Topology find_topology(const std::vector<Device>& gpus) {
  Topology topology(gpus.size(), std::vector(gpus.size(), Connection::same));
  for (size_t one = 0; one < gpus.size(); ++one) {
    for (size_t other = 0; other < one; ++other) {
      topology[one][other] = topology[other][one] = gpu_driver().connection(gpus[one], gpus[other]);
    }
  }
  return topology;
}

std::vector<Text> device_warnings(std::span<const Device> devices, std::span<const Telemetry> readings) {
  // The load of a card that only draws a desktop stays below this.
  constexpr double kBusyLoad = 0.3;
  std::vector<Text> warnings;
  for (size_t at = 0; at < devices.size(); ++at) {
    const Device& gpu = devices[at];
    if (!gpu.is_gpu()) continue;
    if (const double load = readings[at].load.value_or(0); load >= kBusyLoad) {
      warnings.emplace_back(TY_TEXT("GPU {0} is busy, at {1}% load. A run on it will be slower."), gpu.index,
                            std::lround(100 * load));
    }
    if (gpu.name != devices[0].name || gpu.processors != devices[0].processors) {
      warnings.emplace_back(TY_TEXT("GPU {0} ({1}) differs from GPU {2} ({3}). The slower one sets the pace."),
                            gpu.index, gpu.name, devices[0].index, devices[0].name);
    }
  }
  return warnings;
}

}  // namespace ty
