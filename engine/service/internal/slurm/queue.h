#pragma once

#include "engine/workspace/run_folder.h"

namespace ty::slurm {

/// Brings the run's open job up to date with Slurm's queue, if that is due. It may be called often: a job that trains
/// is not asked about, one squeue serves all of a user's jobs, and the pause between two grows from 2 s to 30 s while
/// nothing changes. The answer is kept beside the runs, so several processes do not add up. Never throws.
void refresh_job(const RunFolder& folder);

}  // namespace ty::slurm
