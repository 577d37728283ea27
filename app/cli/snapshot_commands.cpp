#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

std::vector<SnapshotInfo> snapshots_of_run(Session& session) {
  return list_snapshots(session.workbench().run_folder(session.arguments().subject).snapshots());
}

Reply snapshots_reply(const std::vector<SnapshotInfo>& snapshots) {
  Json list = Json::array();
  Table rows = {{"STEP", "SIZE", "PATH", "STATE"}};
  for (const SnapshotInfo& snapshot : snapshots) {
    list.push_back({{"step", snapshot.header.step},
                    {"path", snapshot.path.string()},
                    {"ok", snapshot.ok},
                    {"bytes", snapshot.bytes},
                    {"created_unix_ms", snapshot.created_unix_ms},
                    {"train_seconds", snapshot.header.train_seconds},
                    {"metrics", snapshot.header.metrics}});
    if (!snapshot.ok) list.back()["problem"] = snapshot.problem.str();
    rows.push_back({std::to_string(snapshot.header.step), format_bytes(snapshot.bytes), snapshot.path.string(),
                    snapshot.ok ? "ok" : "damaged: " + snapshot.problem.str()});
  }
  return {{{"snapshots", list}}, snapshots.empty() ? "This run has no snapshot yet.\n" : format_table(rows)};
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
  const bool all_good = std::ranges::all_of(verified, &SnapshotInfo::ok);
  reply.json["ok"] = all_good;
  reply.exit_code = all_good ? 0 : kExitFailure;
  return reply;
}

Reply snapshots_restore(Session& session) {
  const RunRecord restored =
      session.workbench().restore(session.arguments().subject, session.step(), session.name(), session.progress());
  if (!restored.problem.empty()) session.notice(restored.problem);
  return run_reply(restored);
}

}  // namespace ty::cli
