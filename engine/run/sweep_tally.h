#pragma once

#include "engine/workspace/run_folder.h"

namespace ty {

/// How the runs of a sweep stand. Each counts under one heading at most.
struct SweepTally {
  int64_t runs = 0;
  int64_t finished = 0;
  int64_t failed = 0;
  int64_t running = 0;
  int64_t stopped_early = 0;

  void add(const RunRecord& run) {
    ++runs;
    if (run.status == RunStatus::finished) {
      ++finished;
    } else if (run.status == RunStatus::failed) {
      ++failed;
    } else if (run.status == RunStatus::running) {
      ++running;
    } else if (run.weak) {
      ++stopped_early;
    }
  }

  int64_t ended() const { return finished + failed + stopped_early; }
};

}  // namespace ty
