#pragma once

// Ranks that are processes, started together by mpirun or srun.

#include <string>
#include <vector>

#include "engine/core/text.h"
#include "engine/device/communicator.h"

namespace ty {

/// A communicator between processes. If one dies, stalls or gives up, the others' calls throw RankLost, which names it.
/// If none has, the destructor waits for all of them.
class Cluster : public Communicator {
 public:
  using Communicator::Communicator;

  bool shares_memory() const override { return false; }
  /// Returns the name of each rank's machine.
  virtual const std::vector<std::string>& hosts() const = 0;
  /// Fills `all` on every rank with each rank's bytes, in the order of the ranks.
  virtual void gather(std::span<const std::byte> own, std::span<std::byte> all) = 0;
  /// Sets how long a rank may send no heartbeat, or keep the others waiting, before it counts as lost.
  virtual void set_timeout(double seconds) = 0;
};

/// Whether this process is one of several.
bool launched_with_others();

/// If all ranks are on this machine, makes NCCL and Open MPI listen on loopback only, unless the person's own variables
/// say otherwise. It changes the environment, so call it before any other thread starts.
void keep_ranks_on_loopback();

/// Joins the other processes. Call it once. A launcher signals the survivors when one process dies, so once `interrupt`
/// is set, a rank counts as lost after a short silence. Throws Error.
std::unique_ptr<Cluster> join_cluster(const std::stop_token& interrupt);

/// What a rank's heartbeats tell: the time since the last one, and how long that rank had been waiting for others.
struct Pulse {
  double silent_seconds = 0;
  double waiting_seconds = 0;
};

/// Returns a message that names the ranks which have died or stalled, or an empty one. `pulses` are indexed by rank.
Text find_lost_ranks(std::span<const Pulse> pulses, const std::vector<std::string>& hosts, double timeout_seconds,
                     bool interrupted);

/// The interface that the MPI module implements.
class ClusterModule {
 public:
  virtual ~ClusterModule() = default;
  virtual std::unique_ptr<Cluster> join(const std::stop_token& interrupt) const = 0;
};

}  // namespace ty
