// The commands that plan and train.

#include <unistd.h>

#include <algorithm>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/run_view.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

Reply trained_reply(const api::TrainReply& trained, bool wanted_export) {
  const api::Run& run = trained.run();
  Reply reply = run_reply(run);
  if (trained.has_failure()) {
    Reply failure = failure_reply(trained.failure());
    failure.json.erase("status");
    reply.json.update(failure.json);
    return {reply.json, "", failure.exit_code};
  }
  if (!trained.has_exported())
    return {reply.json, reply.text, run.status() == api::Run::FAILED || run.waits_to_save() ? kExitFailure : 0};
  reply = with_files(reply, trained.exported());
  if (trained.has_explanation()) add_explanation(reply, trained.explanation());
  if (run.status() != api::Run::FINISHED || (wanted_export && trained.exported().files().empty()))
    reply.exit_code = kExitFailure;
  return reply;
}

/// A failure to train is not thrown, but returned with the state that it left the run in.
Reply train_in_foreground(Session& session, api::TrainRequest request) {
  request.set_in_process(session.arguments().no_restart);
  request.set_no_wait(session.arguments().no_wait);
  const auto abandon = [as_json = session.arguments().json](const api::TrainReply& last) {
    Reply reply = trained_reply(last, false);
    reply.json["notices"] = Json::array();
    print_reply(reply, as_json);
    ::_exit(kExitFailure);
  };
  const RunView view(session.services().runs, request.run());
  const api::TrainReply trained = session.services().training.train(request, session.call(), abandon);
  session.keep_notices(trained.notices());
  return trained_reply(trained, !request.output().path().empty());
}

/// The request remembers the outputs of the runs before this one.
Reply train_one(Session& session, api::CreateRequest& request) {
  Services& services = session.services();
  *request.mutable_spec() = services.plans.read(session.spec_request(), session.call());
  *request.mutable_output() = session.output();
  if (session.arguments().name) request.set_name(*session.arguments().name);
  const api::TrainRequest created = services.training.create(request, session.call()).runs(0);
  request.add_earlier_outputs(created.output().path());
  Reply reply = train_in_foreground(session, created);
  if (reply.exit_code == kExitBadInput && reply.json["step"] == 0) {
    // A run that never began must not keep its name from the corrected command.
    api::RemoveRunRequest removal;
    removal.set_name(created.run());
    services.runs.remove(removal);
    for (const char* key : {"name", "path"}) reply.json.erase(key);
    reply.json["status"] = "failed";
  }
  return reply;
}

Reply resume_one(Session& session) {
  const Arguments& given = session.arguments();
  session.services().storage.open(session.call());
  api::TrainRequest request;
  request.set_run(given.subject);
  add_all(request.mutable_changes(), given.assignments);
  if (given.devices) request.set_devices(*given.devices);
  request.set_as_imported(given.as_imported);
  *request.mutable_output() = session.output();
  request.set_wake(true);
  return train_in_foreground(session, request);
}

}  // namespace

Reply plan(Session& session) {
  api::PlanRequest request;
  *request.mutable_spec() = session.services().plans.read(session.spec_request(), session.call());
  request.set_for_card(true);
  const api::Plan planned = session.services().plans.plan(request, session.call());
  const api::RunSpec& spec = planned.spec();
  const api::Schema& schema = session.settings_of(spec.model());
  Json json = json_of(planned, {"fits_when_free", "spec", "device_names", "advice"});
  json.update({{"model", spec.model()},
               {"dataset", spec.dataset().name()},
               {"settings", settings_json(schema, spec.settings())}});
  for (Json& offer : json["offers"]) {
    if (offer["devices"] == 0) offer["devices"] = planned.devices_size();
  }

  Table rows = {{"Fits", planned.fits() ? "yes" : "no. " + english(planned.problem())},
                {"Device", device_names_text(planned.device_names())},
                {"Needs", format_bytes(planned.bytes_per_device()) + " of " + format_bytes(planned.available_bytes())},
                {"Main memory", format_bytes(planned.host_bytes())},
                {"Disk", format_bytes(planned.disk_bytes())},
                {"Snapshot", format_bytes(planned.snapshot_bytes()) +
                                 (planned.staged() ? ", written behind training" : ", written in chunks")},
                {"Time", "about " + format_seconds(planned.estimated_seconds())}};
  if (planned.has_job()) rows.push_back({"Job", english(planned.job().summary())});
  if (planned.devices(0) != "cpu") {
    rows.push_back({"GPUs needed",
                    planned.devices_needed() > 0 ? std::to_string(planned.devices_needed()) : "no number is enough"});
  }
  if (const std::string layout = english(planned.arrangement()); !layout.empty()) rows.push_back({"Notes", layout});
  if (planned.ranks() > 1)
    rows.push_back({"Exchange", format_bytes(planned.exchanged_bytes_per_step()) + " a step, from each rank"});
  rows.push_back({"Settings"});
  return {std::move(json), format_table(rows) + format_table(settings_table(schema, spec.settings()))};
}

Reply train(Session& session) {
  Arguments given = session.arguments();
  api::CreateRequest request;
  if (given.more.empty()) return train_one(session, request);

  // A mistake in the options would fail every run alike.
  check_batch_patterns(given);
  const api::RunSpec spec = session.services().plans.read(session.spec_request(), session.call());
  session.services().devices.select(value_of(spec.devices()));
  for (const std::string& data : given.more) {
    const size_t sign = data.find('=');
    if (sign == std::string::npos || std::filesystem::exists(data) ||
        std::ranges::count(session.settings_of(spec.model()).settings(), data.substr(0, sign), &api::Setting::key) == 0)
      continue;
    throw InputError(TY_TEXT("\"{0}\" is a setting, not data. Put --set before each setting."), data);
  }
  return run_batch(session, operands_from(*given.object, given), [&](const std::string& data) {
    given.object = data;
    session.set_arguments(given);
    return train_one(session, request);
  });
}

Reply runs_resume(Session& session) {
  const Arguments given = session.arguments();
  if (given.more.empty()) return resume_one(session);
  check_batch_patterns(given);
  api::RunQueue queue;
  for (const std::string& run : given.more) queue.add_runs()->set_run(run);
  session.services().training.announce(queue, session.call());
  return run_batch(session, operands_from(given.subject, given), [&](const std::string& run) {
    Arguments one = given;
    one.subject = run;
    if (one.output) one.output = path_with_name(*one.output, run);
    session.set_arguments(one);
    return resume_one(session);
  });
}

}  // namespace ty::cli
