#include "app/cli/commands.h"
#include "app/cli/device_start.h"
#include "app/cli/foreground.h"
#include "app/cli/spec_from_arguments.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

void explain_cpu(Session& session, std::string_view asked, std::string_view chosen) {
  if (chosen != "cpu" || lower_case(trimmed(asked)) == "cpu") return;
  session.notice({TY_TEXT("The CPU is used. {0}"), discover_devices().why_no_gpu.str()});
}

}  // namespace

Reply plan(Session& session) {
  const RunSpec spec = with_dataset(session, read_request(session));
  const Plan planned = session.workbench().plan_for_card(spec);
  explain_cpu(session, spec.devices, planned.spec.devices);
  Json json = {{"fits", planned.fits},
               {"bytes_per_device", planned.bytes_per_device},
               {"available_bytes", planned.available_bytes},
               {"devices_needed", planned.devices_needed},
               {"host_bytes", planned.host_bytes},
               {"disk_bytes", planned.disk_bytes},
               {"total_steps", planned.total_steps},
               {"estimated_seconds", planned.seconds},
               {"model", planned.spec.model},
               {"dataset", planned.spec.dataset.name},
               {"devices", Json::array()},
               {"settings", settings_json(planned.spec.settings)}};
  for (const Device& device : planned.devices) json["devices"].push_back(device.id());
  if (!planned.fits) json["problem"] = planned.problem.str();
  const Table rows = {
      {"Fits", planned.fits ? "yes" : "no. " + planned.problem.str()},
      {"Device", planned.devices.front().name},
      {"Needs", format_bytes(planned.bytes_per_device) + " of " + format_bytes(planned.available_bytes)},
      {"Main memory", format_bytes(planned.host_bytes)},
      {"Disk", format_bytes(planned.disk_bytes)},
      {"Time", "about " + format_seconds(planned.seconds)},
      {"Settings"}};
  return {std::move(json), format_table(rows) + format_table(settings_table(planned.spec.settings))};
}

Reply train(Session& session) {
  const RunFile request = read_request(session);
  const fs::path output = session.output();
  const std::string layer = session.export_options().layer;
  const std::string name = session.name();
  DeviceStart devices(request.spec.devices);
  Workbench& workbench = session.workbench();
  if (!output.empty()) workbench.check_export(request.spec, output);
  if (!name.empty()) workbench.check_run_name(name);

  RunSpec spec = with_dataset(session, request);
  // Again, since a dataset's name does not tell its source.
  if (!output.empty()) workbench.check_export(spec, output);
  workbench.check_layer(spec, layer);
  spec.devices = devices.chosen();
  explain_cpu(session, request.spec.devices, spec.devices);
  session.progress().throw_if_cancelled();
  const RunRecord run = workbench.create_run(spec, name);
  Reply reply = train_in_foreground(session, run.name);
  if (reply.exit_code == kExitBadInput && reply.json["step"] == 0) {
    // A run that never began must not keep its name from the corrected command.
    workbench.discard_removed_run(workbench.remove_run(run.name));
    for (const char* key : {"name", "path"}) reply.json.erase(key);
    reply.json["status"] = "failed";
  }
  return reply;
}

}  // namespace ty::cli
