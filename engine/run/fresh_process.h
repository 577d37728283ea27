#pragma once

// A run moves to another process by snapshot and resume. That is how it outlives a CUDA fault, and the window.

#include <string>
#include <vector>

#include "engine/run/workbench.h"

namespace ty {

/// As Workbench::train(). But a run of several ranks trains in a worker, and one that a GPU fault takes down goes on
/// from its snapshot in a fresh worker, as does every later one on a GPU.
TrainResult train_through_faults(Workbench& workbench, const std::string& run, const TrainOptions& options = {});

/// Starts a trainyard-cli process that resumes the unowned runs one after another, and outlives this one. Returns once
/// it has taken the first. Throws Error if it does not.
void train_in_background(const Workbench& workbench, const std::vector<std::string>& runs);

}  // namespace ty
