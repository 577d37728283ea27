#include <set>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/device_start.h"
#include "app/cli/foreground.h"
#include "app/cli/spec_from_arguments.h"
#include "engine/core/units.h"

namespace ty::cli {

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
               {"snapshot_bytes", planned.snapshot_bytes},
               {"staged", planned.staged},
               {"ranks", planned.ranks.size()},
               {"blocks", planned.blocks},
               {"arrangement", planned.arrangement.str()},
               {"exchanged_bytes_per_step", planned.exchanged_bytes},
               {"offers", Json::array()},
               {"total_steps", planned.total_steps},
               {"estimated_seconds", planned.seconds},
               {"model", planned.spec.model},
               {"dataset", planned.spec.dataset.name},
               {"devices", Json::array()},
               {"settings", settings_json(planned.spec.settings)}};
  for (const Device& device : planned.devices) json["devices"].push_back(device.id());
  if (!planned.fits) json["problem"] = planned.problem.str();
  for (const Offer& offer : planned.offers) {
    json["offers"].push_back({{"text", offer.label.str()},
                              {"set", offer.assignments},
                              {"devices", offer.devices > 0 ? offer.devices : std::ssize(planned.devices)}});
  }
  session.notice(planned.warnings);
  std::vector<std::string> names(planned.devices.size());
  std::ranges::transform(planned.devices, names.begin(), &Device::name);
  Table rows = {{"Fits", planned.fits ? "yes" : "no. " + planned.problem.str()},
                {"Device", counted_names(names)},
                {"Needs", format_bytes(planned.bytes_per_device) + " of " + format_bytes(planned.available_bytes)},
                {"Main memory", format_bytes(planned.host_bytes)},
                {"Disk", format_bytes(planned.disk_bytes)},
                {"Snapshot", format_bytes(planned.snapshot_bytes) +
                                 (planned.staged ? ", written behind training" : ", written in chunks")},
                {"Time", "about " + format_seconds(planned.seconds)}};
  if (planned.devices.front().is_gpu()) {
    rows.push_back(
        {"GPUs needed", planned.devices_needed > 0 ? std::to_string(planned.devices_needed) : "no number is enough"});
  }
  if (!planned.arrangement.empty()) rows.push_back({"Layout", planned.arrangement.str()});
  if (planned.ranks.size() > 1)
    rows.push_back({"Exchange", format_bytes(planned.exchanged_bytes) + " a step, from each rank"});
  rows.push_back({"Settings"});
  return {std::move(json), format_table(rows) + format_table(settings_table(planned.spec.settings))};
}

namespace {

/// `written` holds the exports of the runs before this one.
Reply train_one(Session& session, std::set<fs::path>& written) {
  const RunFile request = read_request(session);
  const std::string layer = session.export_options().layer;
  // Of several processes, each picks its own device later.
  std::optional<DeviceStart> devices;
  if (session.cluster() == nullptr) devices.emplace(request.spec.devices);
  Workbench& workbench = session.workbench();
  // What does not depend on the dataset's name is refused before a long import.
  const Arguments probe = filled_in(session.arguments(), "");
  if (probe.output == session.arguments().output && probe.output)
    workbench.check_export(request.spec, session.output());
  if (probe.name == session.arguments().name && probe.name) workbench.check_run_name(session.name());

  RunSpec spec = with_dataset(session, request);
  session.set_arguments(filled_in(session.arguments(), spec.dataset.name));
  if (const fs::path output = session.output(); !output.empty()) {
    workbench.check_export(spec, output);
    if (!written.insert(output).second) {
      throw InputError({output}, TY_TEXT("An earlier run of this command exports here. Give each dataset once."));
    }
  }
  for (const fs::path& file : request.exports) workbench.check_export(spec, file);
  workbench.check_layer(spec, layer);
  if (devices) spec.devices = devices->chosen();
  explain_cpu(session, request.spec.devices, devices ? spec.devices : device_ids(select_devices(spec.devices)));
  session.progress().throw_if_cancelled();
  const RunRecord run = workbench.create_run(spec, session.name());
  Reply reply = train_in_foreground(session, run.name, {}, request.exports);
  if (reply.exit_code == kExitBadInput && reply.json["step"] == 0) {
    // A run that never began must not keep its name from the corrected command.
    workbench.delete_run(run.name);
    for (const char* key : {"name", "path"}) reply.json.erase(key);
    reply.json["status"] = "failed";
  }
  return reply;
}

}  // namespace

Reply train(Session& session) {
  const Arguments given = session.arguments();
  std::set<fs::path> written;
  if (given.more.empty()) return train_one(session, written);
  // A mistake in the options would fail every run alike.
  check_batch_patterns(given);
  const RunSpec spec = read_request(session).spec;
  select_devices(spec.devices);
  for (const std::string& data : given.more) {
    const size_t sign = data.find('=');
    if (sign == std::string::npos || fs::exists(data) ||
        std::ranges::count(spec.settings.fields(), data.substr(0, sign), &Field::key) == 0)
      continue;
    throw InputError(TY_TEXT("\"{0}\" is a setting, not data. Put --set before each setting."), data);
  }
  std::vector<std::string> datasets = given.more;
  datasets.insert(datasets.begin(), *given.object);
  Arguments one = given;
  one.more.clear();
  return run_batch(session, datasets, [&](const std::string& data) {
    one.object = data;
    session.set_arguments(one);
    return train_one(session, written);
  });
}

}  // namespace ty::cli
