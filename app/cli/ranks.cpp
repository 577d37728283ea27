#include "app/cli/ranks.h"

#include <thread>

#include "app/cli/reply.h"
#include "engine/run/crew.h"

namespace ty::cli {

int serve_first_rank(Cluster& cluster, const Session& session) {
  try {
    follow_first_rank(cluster, session.models());
    return 0;
  } catch (const std::exception&) {
    // Any exit makes mpirun kill the rest at once, and the first rank must record the cause. It ends us when it has.
    std::this_thread::sleep_for(std::chrono::seconds(10));
    if (cluster.rank() == 1) print_lines("Error: " + failure_text(std::current_exception()).str() + "\n");
    return kExitFailure;
  }
}

void dismiss_ranks(Cluster& cluster) {
  try {
    cluster.order({});
  } catch (const std::exception&) {
    // They have given up already.
    return;
  }
}

}  // namespace ty::cli
