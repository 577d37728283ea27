#pragma once

// The first process of a job. It starts the command that trains, has it take a snapshot before the time limit, and
// requeues the job.

#include <string>
#include <string_view>
#include <vector>

#include "engine/workspace/run_folder.h"

namespace ty::slurm {

/// The program's first argument. The run's folder, its choice of devices and the command follow.
inline constexpr std::string_view kSuperviseArgument = "--slurm-job";

/// Returns the job's exit code. Call it before any thread starts.
int supervise(const RunFolder& folder, const std::string& selection, std::vector<std::string> command);

}  // namespace ty::slurm
