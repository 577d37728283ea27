#pragma once

// Runs side by side: where their settings differ, and which scores best.

#include <map>
#include <string>
#include <vector>

#include "engine/service/internal/workspace.h"
#include "engine/service/runs.pb.h"

namespace ty {

/// Everything that decides a run's result, by key: also "model", "data", "data_fingerprint", "seed" and "import.KEY".
using FlatSpec = std::map<std::string, std::string>;
FlatSpec flattened(const RunSpec& spec);

struct ComparedRun {
  RunRecord record;
  FlatSpec settings;
};

/// With no metric, it takes their sweep's or the primary one. Throws InputError for a metric that none of them has.
api::Comparison compare_runs(std::vector<ComparedRun> runs, const ModelTable& models, std::string_view metric = {});

/// Counts the run in its sweep, under one heading at most.
void count_in_sweep(const RunRecord& run, api::Sweep& sweep);

/// Oldest first. Throws InputError if there are none.
std::vector<RunRecord> runs_of_sweep(const Workspace& workspace, std::string_view sweep);

}  // namespace ty
