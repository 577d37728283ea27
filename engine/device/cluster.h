#pragma once

// Ranks that are processes, started together by mpirun or srun.

#include <string>
#include <vector>

#include "engine/core/text.h"
#include "engine/device/communicator.h"

namespace ty {

/// If a process dies, stalls or gives up, the others' calls throw RankLost, with its name. If none has, the end of this
/// object waits for all of them.
class Cluster : public Communicator {
 public:
  using Communicator::Communicator;

  bool shares_memory() const override { return false; }
  /// The machine of each rank.
  virtual const std::vector<std::string>& hosts() const = 0;
  /// `all` gets each rank's bytes, end to end.
  virtual void gather(std::span<const std::byte> own, std::span<std::byte> all) = 0;
  /// How long a rank may be silent, or keep the others waiting.
  virtual void set_timeout(double seconds) = 0;
};

/// Whether this process is one of several.
bool launched_with_others();

/// Where all ranks are on this machine, has NCCL and Open MPI listen on no network, unless the person's own variables
/// say otherwise. It changes the environment, so call it before any other thread starts.
void keep_ranks_on_loopback();

/// Call it once. A launcher signals the rest when one process dies, so after `interrupt` a short silence is enough.
/// Throws Error.
std::unique_ptr<Cluster> join_cluster(const std::stop_token& interrupt);

/// What one rank knows of another.
struct Pulse {
  double silent_seconds = 0;
  double waiting_seconds = 0;
};

/// Says who holds the run up, or nothing if nobody has yet. `pulses` begin at the first rank.
Text find_lost_ranks(std::span<const Pulse> pulses, const std::vector<std::string>& hosts, double timeout_seconds,
                     bool interrupted);

/// The entry of the MPI module.
class ClusterModule {
 public:
  virtual ~ClusterModule() = default;
  virtual std::unique_ptr<Cluster> join(const std::stop_token& interrupt) const = 0;
};

}  // namespace ty
