#pragma once

// How GPUs are joined, and whether a set of them works well together.

#include <span>
#include <string_view>
#include <vector>

#include "engine/device/devices.h"

namespace ty {

enum class Connection { same, nvlink, pcie, no_peer_access };

/// Returns the name that the JSON uses, such as "nvlink".
std::string_view connection_name(Connection connection);

/// A matrix of connections, with a row and a column for each GPU.
using Topology = std::vector<std::vector<Connection>>;

/// Asks the driver how each pair is connected, which may block.
Topology find_topology(const std::vector<Device>& gpus);

/// Warns of devices that would slow a run: one that is busy, or unlike the others. `readings` has one for each device.
std::vector<Text> device_warnings(std::span<const Device> devices, std::span<const Telemetry> readings);

}  // namespace ty
