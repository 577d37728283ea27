#pragma once

#include <string>

#include "engine/core/files.h"

namespace ty {

struct Launch {
  /// Names between commas or blanks, for mpirun. Empty for Slurm, which is asked for `slurm_nodes`.
  std::string hosts;
  int64_t slurm_nodes = 0;
  int64_t ranks_per_machine = 1;
  bool on_gpus = true;
};

/// A shell script that trains the run on several machines, from its newest snapshot. Throws InputError.
std::string launch_script(const fs::path& workspace, const std::string& run, const Launch& launch);

/// Makes the file executable.
void write_launch_script(const fs::path& file, const fs::path& workspace, const std::string& run, const Launch& launch);

}  // namespace ty
