#pragma once

// Under mpirun the first process runs the command, and the others only train.

#include "app/cli/session.h"
#include "engine/device/cluster.h"

namespace ty::cli {

/// Returns the exit code. Prints nothing on stdout.
int serve_first_rank(Cluster& cluster, const Session& session);
void dismiss_ranks(Cluster& cluster);

}  // namespace ty::cli
