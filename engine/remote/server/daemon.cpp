#include "engine/remote/server/daemon.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "engine/core/descriptor.h"
#include "engine/device/module.h"
#include "engine/remote/server/server.h"
#include "engine/service/internal/child_process.h"
#include "engine/service/internal/content_hash.h"

namespace ty::remote {
namespace {

/// A script's next command finds the GPU ready, and nobody else waits long for its memory.
constexpr double kLingerSeconds = 20;

fs::path workspace_of(const Services& services) {
  return (fs::weakly_canonical(fs::absolute(services.storage.root().value())) / "").parent_path();
}

std::string socket_name(const Services& services) {
  const std::string program = fs::weakly_canonical(installed_file("libtrainyard.so"));
  return fmt::format("trainyard-{}-{}", ::geteuid(), hash_of_text(workspace_of(services).native() + '\0' + program));
}

}  // namespace

OwnedFd connect_to_daemon(const Services& services, const std::stop_token& interrupt) {
  constexpr double kPatienceSeconds = 60;
  constexpr int kMostStarts = 3;
  std::optional<ChildProcess> daemon;
  int starts = 0;
  for (const Stopwatch clock; clock.seconds() < kPatienceSeconds && !interrupt.stop_requested();) {
    if (OwnedFd socket = connect_to(socket_name(services))) return socket;
    if (!daemon || daemon->has_ended()) {
      if (++starts > kMostStarts) break;
      const std::vector<std::string> words = {"--workspace", workspace_of(services), "serve", "--daemon"};
      daemon.emplace(words, Descriptor("/dev/null", O_WRONLY).number(), -1);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  throw Error(TY_TEXT("The server's process does not start. To see why, run {0} serve --daemon there."),
              installed_file("trainyard-cli"));
}

void run_daemon(Services& services, const std::stop_token& interrupt) {
  OwnedFd listener = listen_on(socket_name(services));
  if (!listener) return;
  // An uploaded build is started through the loader, whose name it would bear.
  ::prctl(PR_SET_NAME, "trainyard-cli");
  Server server(services);
  std::list<std::pair<std::weak_ptr<Link>, std::jthread>> clients;
  for (Stopwatch idle; !interrupt.stop_requested() && idle.seconds() < kLingerSeconds;) {
    if (OwnedFd socket = accept_from(listener, interrupt, std::chrono::milliseconds(100))) {
      OwnedFd output = duplicate(socket.number());
      auto link = std::make_shared<Link>(std::move(socket), std::move(output));
      clients.emplace_back(link, [&server, link]() mutable { server.serve(std::shared_ptr(std::move(link))); });
    }
    clients.remove_if([](const auto& client) { return client.first.expired(); });
    if (server.tend() || !clients.empty()) idle = {};
  }
  listener = OwnedFd();
  for (const auto& client : clients) {
    if (const std::shared_ptr<Link> link = client.first.lock()) link->close();
  }
  services.scheduler.interrupt_all();
}

}  // namespace ty::remote
