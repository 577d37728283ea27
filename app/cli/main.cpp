#include <chrono>
#include <cstdio>
#include <thread>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/signals.h"
#include "engine/service/process.h"

namespace ty::cli {
namespace {

/// Returns the exit code of a process other than the first. It prints nothing on stdout.
int follow_first_rank(const Ranks& ranks) {
  try {
    ranks.follow();
    return 0;
  } catch (const std::exception&) {
    // Any exit makes mpirun kill the rest at once, and the first rank must record the cause. It ends us when it has.
    std::this_thread::sleep_for(std::chrono::seconds(10));
    if (ranks.rank() == 1) print_lines("Error: " + failure_text(std::current_exception()).str() + "\n");
    return kExitFailure;
  }
}

int run_program(int argc, const char* const* argv) {
  if (const std::optional<int> code = forward_ssh_question(argc, argv)) return *code;
  if (const std::optional<int> code = serve_as_job(argc, argv)) return *code;
  prepare_environment();
  if (serve_as_worker(argc, argv)) return 0;
  const std::stop_token interrupt = watch_signals();
  Arguments arguments;
  std::optional<Session> session;
  std::optional<Ranks> ranks;
  Reply reply;
  try {
    parse_arguments(argc, argv, arguments);
    session.emplace(arguments, interrupt);
    if (!arguments.host && (arguments.command == train || arguments.command == runs_resume))
      ranks.emplace(session->services(), interrupt);
    if (ranks && ranks->rank() > 0) return follow_first_rank(*ranks);
    reply = arguments.command(*session);
  } catch (const std::exception&) {
    reply = failure_reply(failure_of(std::current_exception()));
  }
  if (ranks) ranks->dismiss();
  reply.json["notices"] = session ? Json(session->notices()) : Json::array();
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
