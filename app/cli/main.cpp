#include <cstdio>

#include "app/cli/commands.h"
#include "app/cli/ranks.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/signals.h"
#include "engine/models/families.h"
#include "engine/run/worker.h"

namespace ty::cli {
namespace {

int run_program(int argc, const char* const* argv) {
  keep_ranks_on_loopback();
  if (is_worker(argc, argv)) {
    serve_parent(all_families(), watch_signals());
    return 0;
  }
  Arguments arguments;
  Session session(watch_signals());
  std::unique_ptr<Cluster> cluster;
  Reply reply;
  try {
    parse_arguments(argc, argv, arguments);
    session.set_arguments(arguments);
    if ((arguments.command == train || arguments.command == runs_resume) && launched_with_others()) {
      cluster = join_cluster(session.progress().stop);
      if (!cluster->leads()) return serve_first_rank(*cluster, session);
      session.lead(*cluster);
    }
    reply = arguments.command(session);
  } catch (const std::exception&) {
    reply = failure_reply(std::current_exception());
  }
  if (cluster) dismiss_ranks(*cluster);
  reply.json["notices"] = texts_json(session.notices());
  return print_reply(reply, arguments.json);
}

}  // namespace
}  // namespace ty::cli

int main(int argc, char** argv) {
  try {
    return ty::cli::run_program(argc, argv);
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "Error: %s\n", ty::printable(failure.what()).c_str());
    return ty::cli::kExitFailure;
  }
}
