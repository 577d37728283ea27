#pragma once

// Slurm is reached through its programs, since its library changes with every release.

#include <cstdint>
#include <string>
#include <vector>

namespace ty::slurm {

/// Whether this machine submits to a cluster: it has sbatch, and this process is in no job. TRAINYARD_SLURM=off denies
/// it. Asks nobody.
bool is_login_node();
/// Returns the id of the job that this process is part of, or 0.
int64_t own_job_id();

/// Runs one of Slurm's programs, without a shell, and returns its output. Throws Error with its complaint if it fails
/// or takes too long.
std::string run_command(std::vector<std::string> words, double patience_seconds = 15);

/// Splits output into lines of `count` cells between bars. The last cell takes the rest, and shorter lines are dropped.
std::vector<std::vector<std::string>> rows_in(const std::string& output, size_t count);

}  // namespace ty::slurm
