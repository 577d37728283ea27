#pragma once

// The login node's side of a run that trains as a Slurm job.

#include "engine/runner/train_options.h"
#include "engine/service/internal/backend.h"
#include "engine/service/training.pb.h"

namespace ty::slurm {

/// Submits a job for the run, or joins the one that it has, and follows that to its end. An interrupt only ends the
/// following. Returns nothing if the request is for this machine, or leaves nothing to train. Throws if no job results.
std::optional<api::TrainReply> train_as_job(Backend& backend, const RunFolder& folder, const api::TrainRequest& request,
                                            const TrainOptions& options);

/// Keeps the run's job from training on: one that trains takes a snapshot, and one that waits is cancelled. Returns
/// false if the run has no open job. Throws Error.
bool stop_job(const RunFolder& folder);
/// Whether train_as_job() would join a job that is not paused.
bool has_job_to_follow(const RunFolder& folder);
/// Throws InputError if the run has a job that may yet train it.
void require_no_job(const RunFolder& folder);

}  // namespace ty::slurm
