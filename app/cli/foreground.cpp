#include "app/cli/foreground.h"

#include <unistd.h>

#include "app/cli/run_view.h"
#include "engine/family/explanation.h"
#include "engine/run/fresh_process.h"

namespace ty::cli {
namespace {

TrainResult train_in_view(Session& session, const std::string& run, const TrainOptions& options) {
  Workbench& workbench = session.workbench();
  const RunView view(workbench.run_folder(run));
  // One process of several cannot be replaced.
  const bool in_place = session.arguments().no_restart || session.cluster() != nullptr;
  return in_place ? workbench.train(run, options) : train_through_faults(workbench, run, options);
}

Reply failed_run_reply(const RunFolder& folder, const std::exception_ptr& cause) {
  Reply reply = run_reply(folder.record());
  Reply failure = failure_reply(cause);
  failure.json.erase("status");
  reply.json.update(failure.json);
  return {reply.json, "", failure.exit_code};
}

}  // namespace

Reply train_in_foreground(Session& session, const std::string& run, TrainOptions options,
                          const std::vector<fs::path>& more_exports) {
  const RunFolder folder = session.workbench().run_folder(run);
  options.interrupt = session.progress().stop;
  options.export_to = session.output();
  options.export_options = session.export_options();
  if (session.arguments().no_restart || session.cluster() != nullptr) {
    options.abandon = [&folder, as_json = session.arguments().json](const std::exception_ptr& failure) {
      Reply reply = failure_is<Cancelled>(failure) ? run_reply(folder.record()) : failed_run_reply(folder, failure);
      reply.json["notices"] = Json::array();
      print_reply(reply, as_json);
      ::_exit(kExitFailure);
    };
  }
  try {
    TrainResult result = train_in_view(session, run, options);
    if (result.record.status == RunStatus::finished)
      result.exported += session.workbench().export_all(run, more_exports, session.progress());
    session.keep_notices(result.notices);
    session.keep_notices(result.exported.notices);
    Reply reply = run_reply(result.record);
    add_files(reply, result.exported);
    add_explanation(reply, read_explanation(folder, result.record.step));
    const bool export_cut_short = !options.export_to.empty() && result.exported.files.empty();
    if (result.record.status != RunStatus::finished || export_cut_short) reply.exit_code = kExitFailure;
    return reply;
  } catch (const std::exception&) {
    return failed_run_reply(folder, std::current_exception());
  }
}

}  // namespace ty::cli
