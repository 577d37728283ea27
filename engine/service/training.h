#pragma once

#include <functional>

#include "engine/service/call.h"
#include "engine/service/training.pb.h"

namespace ty {

/// Creates runs, and trains one on the calling thread. The Scheduler trains them in the background.
class TrainingService : public Service {
 public:
  using Service::Service;

  /// Refuses a plan that does not fit, and an output that could not be written. Whichever request of this process
  /// finishes the run also writes the spec's exports.
  virtual api::RunQueue create(const api::CreateRequest& request, const Call& call = {}) const;
  /// Shows the runs as queued, to every program, until train() takes them or this process ends.
  virtual void announce(const api::RunQueue& runs, const Call& call = {}) const;
  /// Trains from the newest good snapshot until the run ends or is stopped. Cancelling the call takes a snapshot and
  /// leaves the run interrupted. Once the run is found, a failure is in the reply and is not thrown.
  /// On Slurm's devices it submits a job and follows it. That job goes on if the call is cancelled.
  /// If ranks in this process hang for good, another thread gives the reply to `abandon`, which must end the process.
  virtual api::TrainReply train(const api::TrainRequest& request, const Call& call = {},
                                const std::function<void(const api::TrainReply&)>& abandon = {}) const;
  /// Commands the run's owner, in whichever process that is. Throws InputError if it has none, unless a stop
  /// finds a Slurm job to cancel.
  /// The reply is empty unless the request waits.
  virtual api::Run send(const api::CommandRequest& request, const Call& call = {}) const;
};

}  // namespace ty
