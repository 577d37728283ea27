#include "engine/run/planner.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/units.h"
#include "engine/run/snapshots.h"

namespace ty {
namespace {

Resources host_resources(const fs::path& workspace) {
  Resources resources{.host_bytes = read_telemetry(cpu_device()).free_bytes};
  std::error_code failure;
  const fs::space_info disk = fs::space(workspace, failure);
  if (!failure && disk.capacity > 0) resources.disk_bytes = static_cast<int64_t>(disk.available);
  return resources;
}

/// Beside those that are kept lie the best, and the one that is being written.
int64_t most_snapshots_on_disk(const SnapshotPolicy& policy, const Needs& needs) {
  const int64_t by_steps = policy.every_steps > 0 ? (needs.total_steps - 1) / policy.every_steps : 0;
  double taken = 1 + static_cast<double>(by_steps);
  if (policy.every_seconds > 0) taken += std::floor(needs.seconds / policy.every_seconds);
  return static_cast<int64_t>(std::min(taken, static_cast<double>(policy.keep + 2)));
}

int gpus_needed(int64_t trainer_bytes, int64_t available_bytes) {
  const int64_t room = available_bytes - kCudaContextBytes;
  return room <= 0 ? 0 : static_cast<int>(std::clamp<int64_t>((trainer_bytes - 1) / room + 1, 1, INT32_MAX));
}

Text shortage(const Plan& plan, const Resources& resources) {
  if (plan.devices.front().is_gpu() && plan.bytes_per_device > plan.available_bytes) {
    return {
        TY_TEXT(
            "This run needs {0} of GPU memory, of which CUDA takes {1}, and {2} is available. Choose a smaller model, free memory or raise the cap, or train on the CPU."),
        format_bytes(plan.bytes_per_device), format_bytes(kCudaContextBytes), format_bytes(plan.available_bytes)};
  }
  if (resources.host_bytes && plan.host_bytes > *resources.host_bytes) {
    return {
        TY_TEXT("This run needs {0} of main memory, and {1} is free. Choose a smaller model, or close other programs."),
        format_bytes(plan.host_bytes), format_bytes(*resources.host_bytes)};
  }
  if (resources.disk_bytes && plan.disk_bytes > *resources.disk_bytes) {
    return {
        TY_TEXT(
            "This run's snapshots need {0} of disk space, and {1} is free. Keep fewer snapshots, make room, or use a workspace on another disk."),
        format_bytes(plan.disk_bytes), format_bytes(*resources.disk_bytes)};
  }
  return {};
}

}  // namespace

Resources find_resources(const RunSpec& spec, const fs::path& workspace, bool ask_gpus) {
  Resources resources = host_resources(workspace);
  resources.devices = select_devices(spec.devices);
  const Device& first = resources.devices.front();
  if (!first.is_gpu()) {
    resources.device_bytes = resources.host_bytes.value_or(first.total_bytes);
    return resources;
  }
  resources.device_bytes = spec.gpu_memory_bytes > 0 ? spec.gpu_memory_bytes : INT64_MAX;
  if (!ask_gpus) return resources;
  for (const Device& gpu : resources.devices) {
    const Telemetry reading = read_telemetry(gpu);
    resources.device_bytes = std::min(resources.device_bytes, reading.free_bytes.value_or(gpu.total_bytes));
    if (resources.holders.empty()) resources.holders = memory_holders(reading, {});
  }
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
  const bool may_be_gpu = selection == "auto" || selection.find_first_not_of("0123456789, ") == std::string::npos;
  if (spec.gpu_memory_bytes <= 0 || !may_be_gpu) return find_resources(spec, workspace);
  Resources resources = host_resources(workspace);
  resources.device_bytes = spec.gpu_memory_bytes;
  if (discover_devices().gpus.empty()) {
    resources.devices = {{.index = 0, .name = "GPU", .total_bytes = spec.gpu_memory_bytes}};
  } else {
    resources.devices = select_devices(spec.devices);
  }
  return resources;
}

RunSpec resolved_spec(RunSpec spec, const Family& family, const DatasetProfile& data) {
  family.resolve(spec, data);
  spec.settings.pin_defaults();
  return spec;
}

namespace {

std::pair<Plan, Needs> size_up(const RunSpec& spec, const Family& family, const DatasetProfile& data,
                               const Resources& resources) {
  Plan plan{.spec = resolved_spec(spec, family, data), .devices = resources.devices};
  std::vector<std::string> ids(plan.devices.size());
  std::ranges::transform(plan.devices, ids.begin(), &Device::id);
  plan.spec.devices = joined(ids, ",");

  const bool on_gpu = plan.devices.front().is_gpu();
  const Needs needs = family.needs(plan.spec, data, plan.devices.front());
  if (std::ssize(plan.devices) > needs.most_devices) {
    throw InputError(TY_TEXT("{0} devices were picked, and {1} trains on at most {2}. Pick fewer."),
                     plan.devices.size(), spec.model, needs.most_devices);
  }
  plan.bytes_per_device = needs.trainer_bytes + (on_gpu ? kCudaContextBytes : 0);
  plan.available_bytes = resources.device_bytes;
  plan.devices_needed = on_gpu ? gpus_needed(needs.trainer_bytes, resources.device_bytes) : 1;
  const auto with_host = [&](int64_t bytes) {
    return on_gpu ? bytes + kCudaHostBytes : std::max(bytes, needs.trainer_bytes);
  };
  const SnapshotPolicy policy = snapshot_policy(plan.spec);
  plan.staged =
      needs.snapshot_bytes <= policy.staging_bytes &&
      (needs.streamed_host_bytes == 0 || with_host(needs.host_bytes) <= resources.host_bytes.value_or(INT64_MAX));
  plan.host_bytes =
      with_host(plan.staged || needs.streamed_host_bytes == 0 ? needs.host_bytes : needs.streamed_host_bytes);
  plan.snapshot_bytes = needs.snapshot_bytes;
  plan.disk_bytes = needs.snapshot_bytes * most_snapshots_on_disk(policy, needs);
  plan.total_steps = needs.total_steps;
  plan.seconds = needs.seconds;
  plan.problem = shortage(plan, resources);
  plan.fits = plan.problem.empty();
  return {plan, needs};
}

}  // namespace

Plan make_plan(const RunSpec& spec, const Family& family, const DatasetProfile& data, const Resources& resources) {
  auto [plan, needs] = size_up(spec, family, data, resources);
  if (plan.bytes_per_device > plan.available_bytes && !plan.fits && !resources.holders.empty()) {
    plan.problem = {Pattern{"{0} {1}"}, plan.problem.str(), resources.holders.str()};
  }
  if (plan.fits || needs.shrinkable.empty()) return plan;
  RunSpec smaller = spec;
  for (int64_t value = std::stoll(*plan.spec.settings.get(needs.shrinkable)) / 2; value > 0; value /= 2) {
    smaller.settings.set(needs.shrinkable, std::to_string(value));
    if (!size_up(smaller, family, data, resources).first.fits) continue;
    plan.problem = {TY_TEXT("{0} With {1}={2} it fits."), plan.problem.str(), needs.shrinkable, value};
    break;
  }
  return plan;
}

void note_plan(RunRecord& record, const Plan& plan) {
  record.devices.clear();
  record.device_names.clear();
  for (const Device& device : plan.devices) {
    record.devices.push_back(device.id());
    record.device_names.push_back(device.name);
  }
  record.total_steps = plan.total_steps;
  record.planned_bytes = plan.bytes_per_device;
}

}  // namespace ty
