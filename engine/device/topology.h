#pragma once

// How GPUs are joined, and whether a set of them works well together.

#include <span>
#include <string_view>
#include <vector>

#include "engine/device/devices.h"

namespace ty {

enum class Connection { same, nvlink, pcie, no_peer_access };

/// As the JSON spells it: "nvlink" ...
std::string_view connection_name(Connection connection);

/// A row and a column for each GPU.
using Topology = std::vector<std::vector<Connection>>;

/// It may block.
Topology find_topology(const std::vector<Device>& gpus);

/// What will slow a run on these devices: one that is busy, or unlike the others. There is a reading for each.
std::vector<Text> device_warnings(std::span<const Device> devices, std::span<const Telemetry> readings);

}  // namespace ty
