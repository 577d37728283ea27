#pragma once

// The training process's side of a job, and the run's way back to this machine.

#include "engine/service/internal/backend.h"
#include "engine/service/training.pb.h"

namespace ty::slurm {

/// Whether this process belongs to the run's own job.
bool is_in_job_of(const RunFolder& folder);

/// Returns the request as this process is to carry it out. In the run's own job, that is what was submitted, whose
/// exports become pending. In a person's own job, a run that was sent to Slurm takes that job's devices.
api::TrainRequest request_in_job(Backend& backend, const RunFolder& folder, api::TrainRequest request);
/// Leaves the reply for whoever follows the job, if this is the run's own.
void leave_reply(const RunFolder& folder, const api::TrainReply& reply);

/// Call it as the run's owner, before it trains. Unless that is in its own job, the run forgets its last one.
void forget_other_job(const RunFolder& folder);
/// Forgets a job that has ended, but not its devices, so that a later resume stays off the login node.
void forget_ended_job(const RunFolder& folder);

}  // namespace ty::slurm
