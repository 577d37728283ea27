#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

Reply snapshots_reply(const Repeated<api::Snapshot>& snapshots) {
  Table rows = {{"STEP", "SIZE", "PATH", "STATE"}};
  for (const api::Snapshot& snapshot : snapshots) {
    std::string state =
        snapshot.ok() ? "ok" : (snapshot.later_format() ? "" : "damaged: ") + english(snapshot.problem());
    if (snapshot.best()) state += ", best";
    if (snapshot.finished()) state += ", finished model";
    if (snapshot.pinned()) state += ", pinned";
    rows.push_back({std::to_string(snapshot.step()), format_bytes(snapshot.bytes()), snapshot.path(), state});
  }
  return {{{"snapshots", json_of(snapshots, {"later_format"})}},
          snapshots.empty() ? "This run has no snapshot yet.\n" : format_table(rows)};
}

Reply set_pin(Session& session, bool pinned) {
  api::PinRequest request;
  *request.mutable_run() = session.run();
  request.set_pinned(pinned);
  session.services().snapshots.pin(request, session.call());
  return snapshots_list(session);
}

api::FolderRequest folder_request(const Session& session, const std::string& folder) {
  api::FolderRequest request;
  *request.mutable_run() = session.run();
  request.set_folder(folder);
  return request;
}

}  // namespace

Reply snapshots_list(Session& session) {
  return snapshots_reply(session.services().snapshots.list(session.run(), session.call()).snapshots());
}

Reply snapshots_verify(Session& session) {
  const api::Verification found = session.services().snapshots.verify(session.run(), session.call());
  Reply reply = snapshots_reply(found.snapshots());
  reply.json.update(json_of(found, {"snapshots", "data_problem"}));
  if (found.has_data_problem()) session.notice(text_of(found.data_problem()));
  reply.exit_code = found.ok() ? 0 : kExitFailure;
  return reply;
}

Reply snapshots_restore(Session& session) {
  const Arguments& given = session.arguments();
  if (given.in_place && (given.name || !given.assignments.empty())) {
    throw InputError(
        TY_TEXT("--in-place makes no new run, so it takes neither --name nor --set. Give --set to runs resume."));
  }
  api::RestoreRequest request;
  *request.mutable_run() = session.run();
  request.set_in_place(given.in_place);
  request.set_name(session.name());
  add_all(request.mutable_changes(), given.assignments);
  const api::Run restored = session.services().snapshots.restore(request, session.call());
  if (restored.has_problem()) session.notice(text_of(restored.problem()));
  return run_reply(restored);
}

Reply snapshots_pin(Session& session) { return set_pin(session, true); }

Reply snapshots_unpin(Session& session) { return set_pin(session, false); }

Reply snapshots_delete(Session& session) {
  session.services().snapshots.remove(session.run(), session.call());
  return snapshots_list(session);
}

Reply snapshots_export(Session& session) {
  return with_files(
      {}, session.services().snapshots.copy_to(folder_request(session, session.output().path()), session.call()));
}

Reply snapshots_open(Session& session) {
  api::RestoreRequest request;
  request.set_folder(session.arguments().subject);
  request.set_name(session.name());
  return run_reply(session.services().snapshots.restore(request, session.call()));
}

Reply snapshots_redirect(Session& session) {
  const std::string place =
      session.services()
          .snapshots.redirect(folder_request(session, *session.arguments().object), session.call())
          .value();
  return {{{"path", place}}, "From now on, snapshots go to " + place + ".\n"};
}

}  // namespace ty::cli
