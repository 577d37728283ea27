#pragma once

// A run moves to another process by snapshot and resume. That is how it outlives a CUDA fault, and the window.

#include "engine/service/internal/backend.h"
#include "engine/service/internal/train_here.h"

namespace ty {

/// Trains as train_here() does, and then writes the run's pending exports. Unless the request keeps it in this process,
/// a run of several ranks trains in a worker, and one that a GPU fault takes down goes on from its snapshot in a fresh
/// worker, as does every later one on a GPU. A run on Slurm's devices becomes a job. A failure to train is in the
/// reply.
api::TrainReply train_run(Backend& backend, const api::TrainRequest& request, const TrainOptions& options);

/// Starts a trainyard-cli process that resumes the unowned runs one after another, and outlives this one. Returns once
/// it has taken the first. Throws Error if it does not.
void train_in_background(const Workspace& workspace, const std::vector<std::string>& runs);

}  // namespace ty
