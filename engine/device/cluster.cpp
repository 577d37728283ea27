#include "engine/device/cluster.h"

#include <algorithm>
#include <cstdlib>

#include "engine/core/error.h"
#include "engine/core/units.h"
#include "engine/device/module.h"
#include "engine/schema/values.h"

namespace ty {
namespace {

/// This spans several heartbeats, and is less than the second that mpirun leaves between a death and its signal.
constexpr double kShortSilenceSeconds = 0.7;

int64_t number_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? 0 : parse_integer(value).value_or(0);
}

template <class Is>
std::string ranks_that(std::span<const Pulse> pulses, const std::vector<std::string>& hosts, const Is& is) {
  std::vector<std::string> names;
  for (size_t rank = 0; rank < pulses.size(); ++rank) {
    if (is(pulses[rank])) names.push_back(std::to_string(rank) + " (" + hosts[rank] + ")");
  }
  return joined(names);
}

}  // namespace

bool launched_with_others() {
  // Without PMIx, srun's tasks are unrelated programs.
  return number_in("OMPI_COMM_WORLD_SIZE") > 1 ||
         (std::getenv("PMIX_RANK") != nullptr && number_in("SLURM_STEP_NUM_TASKS") > 1);
}

void keep_ranks_on_loopback() {
  const bool several_machines =
      launched_with_others() && (number_in("OMPI_COMM_WORLD_SIZE") > 1
                                     ? number_in("OMPI_COMM_WORLD_LOCAL_SIZE") != number_in("OMPI_COMM_WORLD_SIZE")
                                     : number_in("SLURM_STEP_NUM_NODES") != 1);
  if (several_machines) return;
  ::setenv("NCCL_SOCKET_IFNAME", "lo", 0);
  if (!launched_with_others()) return;
  // Open MPI's other transports listen on every interface. Its shared memory is "vader" in all releases.
  ::setenv("OMPI_MCA_pml", "ob1", 0);
  ::setenv("OMPI_MCA_btl", "self,vader", 0);
}

std::unique_ptr<Cluster> join_cluster(const std::stop_token& interrupt) {
  try {
    return load_module<ClusterModule>("mpi").join(interrupt);
  } catch (const DeviceError& failure) {
    throw Error(TY_TEXT("Several processes need Open MPI. {0}"), failure);
  }
}

Text find_lost_ranks(std::span<const Pulse> pulses, const std::vector<std::string>& hosts, double timeout_seconds,
                     bool interrupted) {
  const bool overdue =
      std::ranges::any_of(pulses, [&](const Pulse& pulse) { return pulse.waiting_seconds > timeout_seconds; });
  const double silence = interrupted || overdue ? kShortSilenceSeconds : timeout_seconds;
  const std::string silent =
      ranks_that(pulses, hosts, [&](const Pulse& pulse) { return pulse.silent_seconds > silence; });
  if (!silent.empty()) {
    return {TY_TEXT("Rank {0} has died or does not answer. Check that machine, then resume the run from its snapshot."),
            silent};
  }
  if (!overdue) return {};
  const std::string stalled = ranks_that(pulses, hosts, [](const Pulse& pulse) { return pulse.waiting_seconds == 0; });
  if (stalled.empty()) {
    const Text cause{TY_TEXT("All ranks have waited {0} for an exchange."), format_seconds(timeout_seconds)};
    return {Pattern{"{0} {1}"}, cause, hang_advice()};
  }
  return {
      TY_TEXT(
          "Rank {0} has kept the others waiting for {1}. Check that machine or raise rank_timeout_seconds, then resume the run from its snapshot."),
      stalled, format_seconds(timeout_seconds)};
}

}  // namespace ty
