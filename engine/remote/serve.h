#pragma once

#include <memory>
#include <stop_token>

#include "engine/remote/host.h"

namespace ty {

/// Answers the requests that arrive on standard input. From its creation on, whatever else the process prints on
/// standard output goes to standard error.
class StdioServer {
 public:
  StdioServer();
  ~StdioServer();

  /// Passes ssh's questions on to the client. It must not outlive this object.
  Host::Asker asker();
  /// Returns once the input has ended or `interrupt` is requested, and what was under way has been cancelled.
  void serve(Services& services, const std::stop_token& interrupt);
  /// Joins the standard streams to the workspace's daemon, and starts that if need be. Its runs outlast this process.
  void relay_to_daemon(const Services& services, const std::stop_token& interrupt);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Is the workspace's daemon, unless it has one already. Returns once it has had no client and no run for a while.
void serve_as_daemon(Services& services, const std::stop_token& interrupt);

}  // namespace ty
