#include <cerrno>
#include <cstdio>

#include "app/cli/commands.h"
#include "app/cli/ranks.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/signals.h"

namespace ty::cli {
namespace {

int print_reply(const Reply& reply, bool as_json) {
  clear_bar();
  // A name from a person's file need not be UTF-8.
  const std::string text = as_json ? reply.json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n" : reply.text;
  const bool written = std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
  const int cause = errno;
  if (reply.json.contains("error")) print_lines("Error: " + reply.json["error"].get<std::string>() + "\n");
  if (written || cause == EPIPE) return reply.exit_code;
  print_lines("Error: The output cannot be written: " + system_message(cause) + ".\n");
  return kExitFailure;
}

int run_program(int argc, const char* const* argv) {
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
    std::fprintf(stderr, "Error: %s\n", failure.what());
    return ty::cli::kExitFailure;
  }
}
