#include <fmt/format.h>

#include <thread>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/foreground.h"
#include "engine/core/units.h"
#include "engine/run/launch_script.h"

namespace ty::cli {
namespace {

RunFolder named_run(Session& session) { return session.workbench().run_folder(session.arguments().subject); }

/// Sends a command, and waits until the status is `wanted` or the owner has left.
Reply command_owner(Session& session, RunCommand command, std::optional<RunStatus> wanted) {
  const RunFolder folder = named_run(session);
  const bool was_waiting = folder.record().waits_to_save;
  folder.send(command);
  while (folder.has_owner() && folder.record().status != wanted) {
    if (folder.record().waits_to_save && (!was_waiting || command != RunCommand::stop)) break;
    session.progress().throw_if_cancelled();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  const RunRecord record = folder.record();
  Reply reply = run_reply(record);
  if (record.status == RunStatus::failed || record.waits_to_save) reply.exit_code = kExitFailure;
  return reply;
}

Reply resume_one(Session& session) {
  const Arguments& given = session.arguments();
  if (!named_run(session).has_owner()) {
    return train_in_foreground(
        session, given.subject,
        {.changes = given.assignments, .devices = given.devices, .as_imported = given.as_imported});
  }
  if (!given.assignments.empty() || given.devices || given.output || given.layer) {
    throw InputError(
        TY_TEXT(
            "Another process has the run \"{0}\", so --set, --devices and --export cannot apply. Stop the run, then resume it."),
        given.subject);
  }
  return command_owner(session, RunCommand::resume, RunStatus::running);
}

}  // namespace

Reply runs_list(Session& session) {
  Json runs = Json::array();
  Table rows = {{"NAME", "STATUS", "MODEL", "DATASET", "STEP", "TIME", "TAGS"}};
  const std::string search = session.arguments().search.value_or("");
  for (const RunRecord& record : session.workbench().runs()) {
    if (!run_matches(record, search)) continue;
    runs.push_back(run_reply(record).json);
    rows.push_back({record.name, std::string(status_name(record.status)), record.model, record.dataset,
                    fmt::format("{}/{}", record.step, record.total_steps), format_seconds(record.train_seconds),
                    joined(record.notes.tags)});
  }
  const char* none = search.empty() ? "No runs yet. Start one with trainyard-cli train.\n" : "No run matches.\n";
  return {{{"runs", runs}}, runs.empty() ? none : format_table(rows)};
}

Reply runs_show(Session& session) {
  Reply reply = run_reply(named_run(session).record());
  const RunSpec spec = session.workbench().run_spec(session.arguments().subject);
  session.notice(session.workbench().doubts_about(session.arguments().subject));
  reply.json["seed"] = spec.seed;
  reply.json["source"] = spec.dataset.source.string();
  reply.json["settings"] = settings_json(spec.settings);
  Table rows = settings_table(spec.settings);
  rows.push_back({"  seed", std::to_string(spec.seed)});
  rows.push_back({"  data fingerprint", spec.dataset.fingerprint});
  if (const std::string release = reply.json["version"]; !release.empty()) rows.push_back({"  version", release});
  reply.text += "Settings\n" + format_table(rows);
  add_classes(reply, session.workbench().class_report(session.arguments().subject));
  add_explanation(reply, session.workbench().explanation(session.arguments().subject));
  return reply;
}

Reply runs_pause(Session& session) { return command_owner(session, RunCommand::pause, RunStatus::paused); }

Reply runs_stop(Session& session) { return command_owner(session, RunCommand::stop, std::nullopt); }

Reply runs_resume(Session& session) {
  const Arguments given = session.arguments();
  if (given.more.empty()) return resume_one(session);
  check_batch_patterns(given);
  std::vector<std::string> runs = given.more;
  runs.insert(runs.begin(), given.subject);
  return run_batch(session, runs, [&](const std::string& run) {
    Arguments one = filled_in(given, run);
    one.subject = run;
    session.set_arguments(one);
    return resume_one(session);
  });
}

Reply runs_script(Session& session) {
  const Arguments& given = session.arguments();
  const std::string devices = lower_case(trimmed(given.devices.value_or("all")));
  if (devices != "all" && devices != "cpu") {
    throw InputError(TY_TEXT("A script trains on all GPUs or on the CPUs. Give --devices all or cpu, not \"{0}\"."),
                     devices);
  }
  Workbench& workbench = session.workbench();
  workbench.check_output(workbench.run_spec(given.subject), session.output());
  write_launch_script(session.output(), workbench.root(), given.subject,
                      {given.hosts.value_or(""), count_option("--slurm-nodes", given.slurm_nodes, 0),
                       count_option("--ranks", given.ranks, 1), devices == "all"});
  Reply reply;
  add_files(reply, {.files = {session.output()}});
  return reply;
}

Reply runs_remove(Session& session) {
  const std::string& name = session.arguments().subject;
  session.workbench().delete_run(name, session.arguments().force ? PinnedSnapshots::remove : PinnedSnapshots::refuse);
  return {{{"removed", name}}, fmt::format("Removed the run \"{}\".\n", name)};
}

}  // namespace ty::cli
