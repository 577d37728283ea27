#pragma once

#include <optional>
#include <vector>

#include "engine/run/workbench.h"

namespace ty {

/// What CUDA takes on a GPU before a trainer allocates anything.
inline constexpr int64_t kCudaContextBytes = int64_t{600} << 20;
/// What it takes of main memory.
inline constexpr int64_t kCudaHostBytes = int64_t{200} << 20;

/// What a run may use. An amount that is not known is not checked.
struct Resources {
  std::vector<Device> devices;
  int64_t device_bytes = 0;  ///< On the device that has the least.
  std::optional<int64_t> host_bytes;
  std::optional<int64_t> disk_bytes;
  Text holders;  ///< Of the GPU memory that is not free.
};

/// What is free now on the spec's devices, within its cap, and in `workspace`. A GPU that is not asked has its cap.
Resources find_resources(const RunSpec& spec, const fs::path& workspace, bool ask_gpus = true);
/// The same, but with a GPU that has just the spec's cap free, real or not.
Resources imagine_resources(const RunSpec& spec, const fs::path& workspace);

/// Names the other processes on a GPU, and `runs`. Empty if there are none.
Text memory_holders(const Telemetry& reading, const std::vector<RunRecord>& runs);

/// Gives every setting a value.
RunSpec resolved_spec(RunSpec spec, const Family& family, const DatasetProfile& data);

/// The plan's spec names the devices by their ids.
Plan make_plan(const RunSpec& spec, const Family& family, const DatasetProfile& data, const Resources& resources);

/// Notes in the record what the plan says of devices, steps and memory.
void note_plan(RunRecord& record, const Plan& plan);

}  // namespace ty
