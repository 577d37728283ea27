#include "engine/service/devices.h"

#include <fmt/format.h>

#include "engine/device/gpu_driver.h"
#include "engine/service/internal/slurm/commands.h"
#include "engine/service/internal/slurm/partitions.h"
#include "engine/service/internal/worker.h"
#include "engine/service/messages.h"

namespace ty {
namespace {

api::Device read_device(const Device& device) {
  const Telemetry reading = read_telemetry(device);
  api::Device message;
  message.set_kind(device.is_gpu() ? "gpu" : "cpu");
  message.set_id(device.id());
  message.set_name(device.name);
  message.set_processors(device.processors);
  message.set_total_bytes(device.total_bytes);
  message.set_uuid(device.uuid);
  if (reading.free_bytes) message.set_free_bytes(*reading.free_bytes);
  if (reading.used_bytes) message.set_used_bytes(*reading.used_bytes);
  if (reading.load) message.set_load(*reading.load);
  if (reading.celsius) message.set_celsius(*reading.celsius);
  if (reading.watts) message.set_watts(*reading.watts);
  if (reading.watts_limit) message.set_watts_limit(*reading.watts_limit);
  if (device.is_gpu())
    message.set_compute_capability(
        fmt::format("{}.{}", device.compute_capability / 10, device.compute_capability % 10));
  for (const DeviceProcess& process : reading.other_processes) {
    api::Device::Process& entry = *message.add_other_processes();
    entry.set_pid(process.pid);
    entry.set_name(process.name);
    if (process.used_bytes) entry.set_used_bytes(*process.used_bytes);
  }
  return message;
}

}  // namespace

api::DeviceList DeviceService::list(const Call& /*call*/) const {
  const DeviceList& found = discover_devices();
  api::DeviceList list;
  *list.mutable_cpu() = read_device(found.cpu);
  for (const Device& gpu : found.gpus) *list.add_gpus() = read_device(gpu);
  if (found.gpus.empty()) *list.mutable_why_no_gpu() = to_message(found.why_no_gpu);
  try {
    if (slurm::is_login_node()) add_all(list.mutable_partitions(), slurm::partitions());
  } catch (const Error& failure) {
    *list.mutable_why_no_partition() = to_message(failure.text());
  }
  for (const auto& [gpu, reason] : discover_gpus().unusable) {
    api::DeviceList::Unusable& entry = *list.add_unusable();
    entry.set_id(gpu.id());
    entry.set_name(gpu.name);
    entry.set_total_bytes(gpu.total_bytes);
    *entry.mutable_reason() = to_message(reason);
  }
  return list;
}

api::Topology DeviceService::topology(const Call& /*call*/) const {
  const std::vector<Device>& gpus = discover_devices().gpus;
  api::Topology topology;
  for (const std::vector<Connection>& connections : find_topology(gpus)) {
    api::Topology::Row& row = *topology.add_rows();
    row.set_id(gpus[topology.rows_size() - 1].id());
    static_assert(api::Topology::NO_PEER_ACCESS == static_cast<int>(Connection::no_peer_access));
    for (const Connection connection : connections) row.add_links(static_cast<api::Topology::Link>(connection));
  }
  return topology;
}

api::Value DeviceService::select(const api::Value& selection, const Call& call) const {
  return value_of(slurm::settled_devices(selection.value(), call));
}

api::SelfTest DeviceService::test(const api::SelfTestRequest& request, const Call& call) const {
  const std::string every = discover_devices().gpus.empty() ? "cpu" : "all";
  std::vector<api::Device> readings;
  std::vector<Device> ranks;
  for (const Device& device : select_devices(request.has_devices() ? request.devices() : every)) {
    readings.push_back(read_device(device));
    ranks.insert(ranks.end(), std::max(request.ranks_per_device(), 1), device);
  }
  call.notify(warnings_about(readings));
  return test_devices_safely(ranks, call);
}

bool is_slurm(std::string_view devices) {
  return lower_case(trimmed(devices.substr(0, devices.find_first_of(":,")))) == "slurm";
}

std::vector<std::string> ids_in(std::string_view devices) {
  return is_slurm(devices) ? std::vector{std::string(devices)} : split_at(devices, ',');
}

std::vector<Text> warnings_about(const std::vector<api::Device>& devices) {
  std::vector<Device> gpus;
  std::vector<Telemetry> readings;
  for (const api::Device& device : devices) {
    if (device.kind() != "gpu") continue;
    gpus.push_back({.index = std::stoi(device.id()), .name = device.name(), .processors = device.processors()});
    readings.push_back({.load = device.load()});
  }
  return device_warnings(gpus, readings);
}

}  // namespace ty
