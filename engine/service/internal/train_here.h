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

}  // namespace ty
