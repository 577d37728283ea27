#pragma once

#include "engine/service/internal/slurm/job_plan.h"

namespace ty::slurm {

/// Returns the name of a run's job, which tells it from another that has got the same id.
std::string job_name(const RunFolder& folder);
/// Returns what sbatch is told about the job, as words such as "--nodes=2".
std::vector<std::string> sbatch_options(const JobPlan& job, const RunFolder& folder);
/// Returns the batch script, with those options in it. It trains the run from its newest snapshot.
std::string batch_script(const JobPlan& job, const fs::path& workspace, const RunFolder& folder);

}  // namespace ty::slurm
