#pragma once

#include "engine/runner/plan.h"
#include "engine/runner/resources.h"

namespace ty {

/// What CUDA takes on a GPU before a trainer allocates anything.
inline constexpr int64_t kCudaContextBytes = int64_t{540} << 20;
/// What CUDA takes of main memory.
inline constexpr int64_t kCudaHostBytes = int64_t{200} << 20;

/// Gives every setting a value.
RunSpec resolved_spec(RunSpec spec, const Family& family, const InputProfiles& data);

/// On one machine, the plan's spec names the devices by their ids.
Plan make_plan(const RunSpec& spec, const Family& family, const InputProfiles& data, const Resources& resources);

/// Notes in the record what the plan says of devices, steps and memory.
void note_plan(RunRecord& record, const Plan& plan);

}  // namespace ty
