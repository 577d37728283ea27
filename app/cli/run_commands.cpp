#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

Reply command_owner(Session& session, api::CommandRequest::Command command) {
  api::CommandRequest request;
  *request.mutable_run() = session.run();
  request.set_command(command);
  request.set_wait(true);
  const api::Run run = session.services().training.send(request, session.call());
  Reply reply = run_reply(run);
  if (run.status() == api::Run::FAILED || run.waits_to_save()) reply.exit_code = kExitFailure;
  return reply;
}

Reply edit_notes(Session& session, api::NotesEdit edit) {
  *edit.mutable_run() = session.run();
  return run_reply(session.services().runs.edit_notes(edit, session.call()));
}

}  // namespace

Reply runs_list(Session& session) {
  const std::string search = session.arguments().search.value_or("");
  const api::RunList list = session.services().runs.list(value_of(search), session.call());
  Json runs = Json::array();
  Table rows = {{"NAME", "STATUS", "MODEL", "DATASET", "STEP", "TIME", "TAGS"}};
  for (const api::Run& run : list.runs()) {
    runs.push_back(run_json(run));
    const std::string status = run.has_job() && run.queued() ? english(run.job().summary()) : status_name(run.status());
    rows.push_back({run.name(), status, run.model(), run.dataset(), fmt::format("{}/{}", run.step(), run.total_steps()),
                    format_seconds(run.train_seconds()), joined(vector_of(run.tags()))});
  }
  const char* none = search.empty() ? "No runs yet. Start one with trainyard-cli train.\n" : "No run matches.\n";
  return {{{"runs", runs}}, runs.empty() ? none : format_table(rows)};
}

Reply runs_show(Session& session) {
  const api::RunDetails details = session.services().runs.show(session.run(), session.call());
  const api::RunSpec& spec = details.spec();
  const api::Schema& schema = session.settings_of(spec.model());
  Reply reply = run_reply(details.run());
  reply.json.update({{"seed", spec.seed()},
                     {"source", spec.dataset().source()},
                     {"settings", settings_json(schema, spec.settings())}});
  Table rows = settings_table(schema, spec.settings());
  rows.push_back({"  seed", std::to_string(spec.seed())});
  rows.push_back({"  data fingerprint", spec.dataset().fingerprint()});
  if (!details.run().version().empty()) rows.push_back({"  version", details.run().version()});
  reply.text += "Settings\n" + format_table(rows);
  if (details.has_classes()) add_classes(reply, details.classes());
  if (details.has_explanation()) add_explanation(reply, details.explanation());
  return reply;
}

Reply runs_pause(Session& session) { return command_owner(session, api::CommandRequest::PAUSE); }

Reply runs_stop(Session& session) { return command_owner(session, api::CommandRequest::STOP); }

Reply runs_script(Session& session) {
  const Arguments& given = session.arguments();
  const std::string devices = lower_case(trimmed(given.devices.value_or("all")));
  const bool is_job = is_slurm(devices);
  if (is_job && (given.hosts || given.slurm_nodes || given.ranks))
    throw InputError(
        TY_TEXT("Slurm's devices have their own nodes and ranks. Leave out --hosts, --slurm-nodes and --ranks."));
  if (!is_job && devices != "all" && devices != "cpu") {
    throw InputError(TY_TEXT("A script trains on all GPUs or on the CPUs. Give --devices all or cpu, not \"{0}\"."),
                     devices);
  }
  api::ScriptRequest request;
  *request.mutable_run() = session.run();
  request.set_path(session.output().path());
  request.set_hosts(given.hosts.value_or(""));
  request.set_slurm_nodes(count_option("--slurm-nodes", given.slurm_nodes, 0));
  request.set_ranks_per_machine(count_option("--ranks", given.ranks, 1));
  request.set_on_gpus(devices == "all");
  if (is_job) request.set_slurm_devices(*given.devices);
  return with_files({}, session.services().reports.write_script(request, session.call()));
}

Reply runs_remove(Session& session) {
  api::RemoveRunRequest request;
  request.set_name(session.arguments().subject);
  request.set_force(session.arguments().force);
  session.services().runs.remove(request, session.call());
  return {{{"removed", request.name()}}, fmt::format("Removed the run \"{}\".\n", request.name())};
}

Reply runs_rename(Session& session) {
  api::RenameRunRequest request;
  request.set_name(session.arguments().subject);
  request.set_to(*session.arguments().object);
  return run_reply(session.services().runs.rename(request, session.call()));
}

Reply runs_tag(Session& session) {
  api::NotesEdit edit;
  add_all(session.arguments().remove ? edit.mutable_remove_tags() : edit.mutable_add_tags(), session.arguments().more);
  return edit_notes(session, edit);
}

Reply runs_note(Session& session) {
  api::NotesEdit edit;
  edit.set_note(*session.arguments().object);
  return edit_notes(session, edit);
}

Reply runs_clone(Session& session) {
  Services& services = session.services();
  api::CreateRequest request;
  *request.mutable_spec() = services.plans.clone(session.spec_request(), session.call());
  request.set_name(session.name());
  request.set_start(api::CreateRequest::WHEN_FREE);
  const std::string run = services.training.create(request, session.call()).runs(0).run();
  Reply reply = run_reply(services.runs.show(run_ref(run)).run());
  reply.text += fmt::format("To train it: trainyard-cli runs resume {}\n", shell_word(run));
  return reply;
}

Reply runs_command(Session& session) {
  const std::string command = session.services().reports.command(session.run(), session.call()).value();
  return {{{"name", session.arguments().subject}, {"command", command}}, command + "\n"};
}

}  // namespace ty::cli
