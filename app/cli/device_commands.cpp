#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "engine/core/units.h"
#include "engine/device/topology.h"
#include "engine/run/worker.h"

namespace ty::cli {
namespace {

Json device_json(const Device& device, const Telemetry& reading) {
  Json processes = Json::array();
  for (const DeviceProcess& process : reading.other_processes) {
    processes.push_back({{"pid", process.pid}, {"name", process.name}, {"used_bytes", or_null(process.used_bytes)}});
  }
  Json json = {{"id", device.id()},
               {"kind", device.is_gpu() ? "gpu" : "cpu"},
               {"name", device.name},
               {"processors", device.processors},
               {"total_bytes", device.total_bytes},
               {"free_bytes", or_null(reading.free_bytes)},
               {"used_bytes", or_null(reading.used_bytes)},
               {"load", or_null(reading.load)},
               {"celsius", or_null(reading.celsius)},
               {"watts", or_null(reading.watts)},
               {"watts_limit", or_null(reading.watts_limit)},
               {"other_processes", processes}};
  if (device.is_gpu()) {
    json["uuid"] = device.uuid;
    json["compute_capability"] = fmt::format("{}.{}", device.compute_capability / 10, device.compute_capability % 10);
  }
  return json;
}

std::vector<std::string> device_row(const Device& device, const Telemetry& reading) {
  const auto figure = [](std::optional<double> value, double scale, std::string_view unit) {
    return value ? fmt::format("{:.0f}{}", *value * scale, unit) : "-";
  };
  std::vector<std::string> processes;
  processes.reserve(reading.other_processes.size());
  for (const DeviceProcess& other : reading.other_processes)
    processes.push_back(fmt::format("{} ({})", other.name, other.pid));
  return {device.id(),
          device.name,
          reading.free_bytes ? format_bytes(*reading.free_bytes) : "-",
          format_bytes(device.total_bytes),
          figure(reading.load, 100, "%"),
          figure(reading.celsius, 1, " C"),
          figure(reading.watts, 1, " W"),
          joined(processes)};
}

void add_topology(Reply& reply, const std::vector<Device>& gpus) {
  const Topology topology = find_topology(gpus);
  Table rows = {{"LINKS"}};
  reply.json["topology"] = Json::array();
  for (size_t one = 0; one < gpus.size(); ++one) {
    std::vector<std::string> names;
    for (const Connection connection : topology[one]) names.emplace_back(connection_name(connection));
    reply.json["topology"].push_back(names);
    names.insert(names.begin(), gpus[one].id());
    rows.front().push_back(gpus[one].id());
    rows.push_back(names);
  }
  if (gpus.size() > 1) reply.text += "\n" + format_table(rows);
}

void add_self_test(Reply& reply, Session& session) {
  const Arguments& given = session.arguments();
  const std::vector<Device> devices =
      select_devices(given.devices.value_or(discover_devices().gpus.empty() ? "cpu" : "all"));
  std::vector<Telemetry> readings;
  std::vector<Device> ranks;
  for (const Device& device : devices) {
    readings.push_back(read_telemetry(device));
    ranks.insert(ranks.end(), count_option("--ranks", given.ranks, 1, 64), device);
  }
  session.notice(device_warnings(devices, readings));
  const SelfTest test = test_devices_safely(ranks, session.progress());
  reply.json["self_test"] = {{"ranks", test.ranks}, {"bytes", test.bytes}, {"seconds", test.seconds}};
  reply.text += fmt::format("\nThe sum of {} is right on every rank ({}), and takes {:.2f} ms.\n",
                            format_bytes(test.bytes), test.ranks, 1000 * test.seconds);
}

}  // namespace

Reply list_devices(Session& session) {
  const Arguments& given = session.arguments();
  if (!given.self_test && (given.devices || given.ranks)) {
    throw InputError(TY_TEXT("--devices and --ranks say what to test. Add --test, or leave them out."));
  }
  const DeviceList& found = discover_devices();
  std::vector<Device> devices = found.gpus;
  devices.insert(devices.begin(), found.cpu);
  Reply reply;
  Table rows = {{"ID", "NAME", "FREE", "MEMORY", "LOAD", "TEMP", "POWER", "OTHER PROCESSES"}};
  for (const Device& device : devices) {
    const Telemetry reading = read_telemetry(device);
    reply.json["devices"].push_back(device_json(device, reading));
    rows.push_back(device_row(device, reading));
  }
  reply.text = format_table(rows);
  if (found.gpus.empty()) {
    reply.json["why_no_gpu"] = found.why_no_gpu.str();
    reply.text += found.why_no_gpu.str() + "\n";
  }
  add_topology(reply, found.gpus);
  if (given.self_test) add_self_test(reply, session);
  return reply;
}

}  // namespace ty::cli
