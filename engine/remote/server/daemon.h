#pragma once

// The process that keeps a workspace's runs and queue while no client is connected. There is one for each user,
// machine, workspace and build.

#include "engine/remote/local_socket.h"
#include "engine/service/services.h"

namespace ty::remote {

/// Starts the daemon if need be. Throws Error.
OwnedFd connect_to_daemon(const Services& services, const std::stop_token& interrupt);
/// Returns at once if there is one already.
void run_daemon(Services& services, const std::stop_token& interrupt);

}  // namespace ty::remote
