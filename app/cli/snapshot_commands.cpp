#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/units.h"
#include "engine/run/snapshots.h"

namespace ty::cli {
namespace {

std::vector<SnapshotInfo> snapshots_of_run(Session& session) {
  const RunFolder folder = session.workbench().run_folder(session.arguments().subject);
  if (const std::optional<Error> missing = missing_newest(folder)) session.notice(Text::of(*missing));
  return folder.all_snapshots();
}

Reply snapshots_reply(const std::vector<SnapshotInfo>& snapshots) {
  Json list = Json::array();
  Table rows = {{"STEP", "SIZE", "PATH", "STATE"}};
  const SnapshotInfo* best = best_snapshot(snapshots);
  for (const SnapshotInfo& snapshot : snapshots) {
    list.push_back({{"step", snapshot.header.step},
                    {"path", snapshot.path.string()},
                    {"ok", snapshot.ok},
                    {"pinned", snapshot.pinned},
                    {"finished", snapshot.finished},
                    {"best", snapshots.size() > 1 && &snapshot == best},
                    {"bytes", snapshot.bytes},
                    {"created_unix_ms", snapshot.created_unix_ms},
                    {"train_seconds", snapshot.header.train_seconds},
                    {"metrics", snapshot.header.metrics}});
    if (!snapshot.ok) list.back()["problem"] = snapshot.problem.str();
    std::string state = snapshot.ok ? "ok" : (snapshot.later_format ? "" : "damaged: ") + snapshot.problem.str();
    if (list.back()["best"]) state += ", best";
    if (snapshot.finished) state += ", finished model";
    if (snapshot.pinned) state += ", pinned";
    rows.push_back({std::to_string(snapshot.header.step), format_bytes(snapshot.bytes), snapshot.path.string(), state});
  }
  return {{{"snapshots", list}}, snapshots.empty() ? "This run has no snapshot yet.\n" : format_table(rows)};
}

Reply set_pin(Session& session, bool pinned) {
  session.notice(session.workbench().set_pinned(session.arguments().subject, *session.step(), pinned));
  return snapshots_reply(snapshots_of_run(session));
}

}  // namespace

Reply snapshots_list(Session& session) { return snapshots_reply(snapshots_of_run(session)); }

Reply snapshots_verify(Session& session) {
  const std::optional<int64_t> step = session.step();
  std::vector<SnapshotInfo> verified;
  for (const SnapshotInfo& listed : snapshots_of_run(session)) {
    if (step && listed.header.step != *step) continue;
    SnapshotInfo snapshot = verify_snapshot(listed.path, session.progress());
    // One that the run's owner has pruned meanwhile is not damaged.
    if (snapshot.ok || fs::exists(listed.path)) verified.push_back(std::move(snapshot));
  }
  if (step && verified.empty()) {
    throw InputError(TY_TEXT("This run has no snapshot at step {0}. See trainyard-cli snapshots list."), *step);
  }
  Reply reply = snapshots_reply(verified);
  const bool all_good = std::ranges::all_of(verified, &SnapshotInfo::ok) &&
                        (step || !missing_newest(session.workbench().run_folder(session.arguments().subject)));
  reply.json["ok"] = all_good;
  const DataCheck data = session.workbench().check_data_if_possible(session.arguments().subject, session.progress());
  reply.json["data_matches"] = data.state == SourceState::missing ? Json() : Json(data.state == SourceState::unchanged);
  if (!data.reason.empty()) session.notice(data.reason);
  reply.exit_code = all_good ? 0 : kExitFailure;
  return reply;
}

Reply snapshots_restore(Session& session) {
  const Arguments& given = session.arguments();
  if (given.in_place && (given.name || !given.assignments.empty())) {
    throw InputError(
        TY_TEXT("--in-place makes no new run, so it takes neither --name nor --set. Give --set to runs resume."));
  }
  Workbench& workbench = session.workbench();
  const RunRecord restored = given.in_place ? workbench.rewind(given.subject, session.step(), session.progress())
                                            : workbench.restore(given.subject, session.step(), session.name(),
                                                                session.progress(), given.assignments);
  if (!restored.problem.empty()) session.notice(restored.problem);
  return run_reply(restored);
}

Reply snapshots_pin(Session& session) { return set_pin(session, true); }
Reply snapshots_unpin(Session& session) { return set_pin(session, false); }

Reply snapshots_delete(Session& session) {
  session.workbench().remove_snapshot(session.arguments().subject, *session.step(), session.progress());
  return snapshots_reply(snapshots_of_run(session));
}

Reply snapshots_export(Session& session) {
  const fs::path copy = session.workbench().copy_snapshot_to(session.arguments().subject, session.step(),
                                                             session.output(), session.progress());
  Reply reply;
  add_files(reply, {{copy}});
  return reply;
}

Reply snapshots_open(Session& session) {
  return run_reply(session.workbench().adopt_snapshot(session.arguments().subject, session.name(), session.progress()));
}

Reply snapshots_redirect(Session& session) {
  Workbench& workbench = session.workbench();
  const fs::path place =
      workbench.redirect_snapshots(workbench.run_folder(session.arguments().subject), *session.arguments().object);
  return {{{"path", place.string()}}, "From now on, snapshots go to " + place.string() + ".\n"};
}

}  // namespace ty::cli
