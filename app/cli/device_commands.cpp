#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

std::vector<std::string> device_row(const api::Device& device) {
  const auto reading = [](bool known, double value, std::string_view unit) {
    return known ? fmt::format("{:.0f}{}", value, unit) : "-";
  };
  std::vector<std::string> processes;
  for (const api::Device::Process& other : device.other_processes())
    processes.push_back(fmt::format("{} ({})", other.name(), other.pid()));
  return {device.id(),
          device.name(),
          device.has_free_bytes() ? format_bytes(device.free_bytes()) : "-",
          format_bytes(device.total_bytes()),
          reading(device.has_load(), 100 * device.load(), "%"),
          reading(device.has_celsius(), device.celsius(), " C"),
          reading(device.has_watts(), device.watts(), " W"),
          joined(processes)};
}

void add_topology(Reply& reply, const api::Topology& topology) {
  Table rows = {{"LINKS"}};
  reply.json["topology"] = Json::array();
  for (const api::Topology::Row& row : topology.rows()) {
    std::vector<std::string> cells = reply.json["topology"].emplace_back(json_of(row)["links"]);
    cells.insert(cells.begin(), row.id());
    rows.front().push_back(row.id());
    rows.push_back(cells);
  }
  if (topology.rows_size() > 1) reply.text += "\n" + format_table(rows);
}

void add_partitions(Reply& reply, const api::DeviceList& found) {
  if (found.has_why_no_partition()) {
    reply.json["why_no_partition"] = english(found.why_no_partition());
    reply.text += english(found.why_no_partition()) + "\n";
  }
  if (found.partitions().empty()) return;
  reply.json["partitions"] = json_of(found.partitions());
  Table rows = {{"PARTITION", "NODES", "GPUS", "CORES", "MEMORY", "TIME LIMIT"}};
  for (const api::Partition& one : found.partitions()) {
    rows.push_back(
        {one.id() + (one.is_default() ? " (auto)" : ""), std::to_string(one.nodes()),
         one.gpus() > 0 ? fmt::format("{} {}", one.gpus(), one.gpu_kind()) : "-", std::to_string(one.cores()),
         one.has_memory_bytes() ? format_bytes(one.memory_bytes()) : "-",
         one.has_time_limit_seconds() ? format_seconds(static_cast<double>(one.time_limit_seconds())) : "-"});
  }
  reply.text += "\n" + format_table(rows);
}

void add_self_test(Reply& reply, Session& session) {
  api::SelfTestRequest request;
  if (session.arguments().devices) request.set_devices(*session.arguments().devices);
  request.set_ranks_per_device(static_cast<int>(count_option("--ranks", session.arguments().ranks, 1, 64)));
  const api::SelfTest test = session.services().devices.test(request, session.call());
  reply.json["self_test"] = json_of(test);
  reply.text += fmt::format("\nThe sum of {} is right on every rank ({}), and takes {:.2f} ms.\n",
                            format_bytes(test.bytes()), test.ranks(), 1000 * test.seconds());
}

}  // namespace

Reply list_devices(Session& session) {
  const Arguments& given = session.arguments();
  if (!given.self_test && (given.devices || given.ranks)) {
    throw InputError(TY_TEXT("--devices and --ranks say what to test. Add --test, or leave them out."));
  }
  const api::DeviceList found = session.services().devices.list();
  Reply reply;
  reply.json["devices"].push_back(json_of(found.cpu(), {"uuid", "compute_capability"}));
  Table rows = {{"ID", "NAME", "FREE", "MEMORY", "LOAD", "TEMP", "POWER", "OTHER PROCESSES"}, device_row(found.cpu())};
  for (const api::Device& gpu : found.gpus()) {
    reply.json["devices"].push_back(json_of(gpu));
    rows.push_back(device_row(gpu));
  }
  std::string reasons;
  for (const api::DeviceList::Unusable& gpu : found.unusable()) {
    reply.json["unusable"].push_back(json_of(gpu));
    rows.push_back({gpu.id(), gpu.name() + " (unusable)", "-", format_bytes(gpu.total_bytes()), "-", "-", "-", ""});
    reasons += english(gpu.reason()) + "\n";
  }
  if (found.gpus().empty()) {
    reply.json["why_no_gpu"] = english(found.why_no_gpu());
    if (reasons.empty()) reasons = english(found.why_no_gpu()) + "\n";
  }
  reply.text = format_table(rows) + reasons;
  add_topology(reply, session.services().devices.topology());
  add_partitions(reply, found);
  if (given.self_test) add_self_test(reply, session);
  return reply;
}

}  // namespace ty::cli
