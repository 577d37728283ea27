#pragma once

#include <memory>
#include <stop_token>

#include "engine/service/services.h"

namespace ty {

class Cluster;

/// Keeps NCCL and MPI on the loopback interface unless the job spans machines. It sets environment variables, so every
/// program calls it before any thread starts.
void prepare_environment();

/// If this process was started as another's worker, it does that work and returns true.
bool serve_as_worker(int argc, const char* const* argv);

/// If this is the first process of a run's Slurm job, it sees the job to its end and returns the exit code.
std::optional<int> serve_as_job(int argc, const char* const* argv);

/// Under mpirun or srun the first process makes the requests, and the others only train.
class Ranks {
 public:
  /// Joins the others, if this process is one of several. From then on the first one's runs are planned for, and
  /// trained on, all of them, and only one thread may use its services. It comes before any request.
  Ranks(Services& services, const std::stop_token& interrupt);
  /// Waits for the others.
  ~Ranks();

  /// It is 0 for a process that is alone.
  int rank() const;
  /// All that a process other than the first does. Returns when it is dismissed, and throws if the job fails.
  void follow() const;
  /// The first process calls it when it has no more requests.
  void dismiss() const;

 private:
  Backend& backend_;
  std::unique_ptr<Cluster> cluster_;
};

}  // namespace ty
