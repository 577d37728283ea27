#pragma once

#include <optional>
#include <vector>

#include "engine/device/devices.h"
#include "engine/family/spec.h"
#include "engine/workspace/run_folder.h"

namespace ty {

/// What a run may use. An amount that is not known is not checked.
struct Resources {
  std::vector<Device> devices;
  int64_t device_bytes = 0;  ///< On the device that has the least.
  std::optional<int64_t> host_bytes;
  std::optional<int64_t> disk_bytes;
  Text holders;  ///< Of the GPU memory that is not free.
  /// What `device_bytes` would be if nothing else held memory.
  int64_t idle_device_bytes = 0;
  int64_t idle_host_bytes = 0;
  std::vector<Text> warnings;
  /// Under MPI, the machine of each device's process.
  std::vector<std::string> hosts;
  /// Whether there are several GPUs, and NVLink joins every pair of them.
  bool nvlink = false;
};

/// Measures only the main memory and the disk.
Resources host_resources(const fs::path& workspace);
/// What is free now on the spec's devices, within its cap, and in `workspace`. With `promised_bytes`, GPUs are taken to
/// have that much.
Resources find_resources(const RunSpec& spec, const fs::path& workspace, std::optional<int64_t> promised_bytes = {});
/// Returns resources as find_resources() does, but with GPUs that have just the spec's cap free, real or not.
Resources imagine_resources(const RunSpec& spec, const fs::path& workspace);

/// Names the other processes on a GPU, and `runs`. Empty if there are none.
Text memory_holders(const Telemetry& reading, const std::vector<RunRecord>& runs);

}  // namespace ty
