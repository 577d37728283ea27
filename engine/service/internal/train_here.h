#pragma once

#include "engine/runner/train_options.h"
#include "engine/service/internal/workspace.h"
#include "engine/service/training.pb.h"

namespace ty {

/// Becomes the run's owner and trains it in this process, from its newest good snapshot, until it ends or is stopped.
/// The request's output stands for that of the options. A failure is recorded in the run, and thrown. A request that is
/// refused leaves the run as it was, and so does a finished run with no changes and a good last snapshot. A run whose
/// export fails is finished all the same.
api::TrainReply train_here(const Workspace& workspace, const api::TrainRequest& request, TrainOptions options);

/// Checks a request as train_here() does, for a run that is to train on another machine. Returns its spec with the
/// changes, or nothing if it has finished and needs no training.
std::optional<RunSpec> spec_to_train(const Workspace& workspace, const RunFolder& folder,
                                     const api::TrainRequest& request, const Progress& progress);
/// Returns 0 if the run has no good snapshot.
int64_t newest_good_step(const RunFolder& folder);

}  // namespace ty
