#include "engine/core/signals.h"

#include <csignal>
#include <thread>

#include "engine/core/units.h"

namespace ty {
namespace {

/// Programs such as timeout signal a process and then its group, which must not count as asking twice.
constexpr double kRepeatSeconds = 1;

void wait_for_signals(sigset_t signals, const std::stop_source& source) {
  int number = 0;
  ::sigwait(&signals, &number);
  const Stopwatch since_first;
  source.request_stop();
  do {
    ::sigwait(&signals, &number);
  } while (number == SIGHUP || since_first.seconds() < kRepeatSeconds);
  std::signal(number, SIG_DFL);
  ::pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  std::raise(number);
}

}  // namespace

std::stop_token watch_signals() {
  // A closed pipe and a limit on file size become failed writes, which a run survives.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  sigset_t signals;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGINT);
  ::sigaddset(&signals, SIGTERM);
  struct sigaction hang_up = {};
  ::sigaction(SIGHUP, nullptr, &hang_up);
  const bool under_nohup = hang_up.sa_handler == SIG_IGN;
  if (!under_nohup) ::sigaddset(&signals, SIGHUP);
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  const std::stop_source source;
  std::thread(wait_for_signals, signals, source).detach();
  return source.get_token();
}

}  // namespace ty
