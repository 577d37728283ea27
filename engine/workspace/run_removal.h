#pragma once

// How a run's folder goes, in one step as others see it, and without a file that Trainyard did not put there.

#include "engine/core/files.h"

namespace ty {

/// Makes the folder no run any more, by a rename that needs no room on the disk. Returns what finish_removal() takes.
/// The caller holds the workspace's lock and the run's. Throws WriteError.
fs::path begin_removal(const fs::path& run_folder);

/// Whether it is a folder that begin_removal() returned.
bool is_being_removed(const fs::path& folder);

/// Deletes the run's own files. If any others are left, the folder goes back to where the run was, among the
/// workspace's runs. Throws WriteError.
void finish_removal(const fs::path& root, const fs::path& folder);

}  // namespace ty
