#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <vector>

#include "engine/export/embedding.h"
#include "engine/workspace/run_folder.h"

namespace ty {

struct TrainOptions {
  /// A request here takes a snapshot and leaves the run interrupted.
  std::stop_token interrupt;
  /// It is exported when the run finishes, while the last snapshot is being written.
  fs::path export_to;
  ExportOptions export_options;
  /// Is called on the training thread whenever the record changes, a few times a second.
  std::function<void(const RunRecord&)> listener;
  /// Is called, on another thread, if a run of several ranks has been given up and some of them still hang. The run's
  /// status is written by then, and it must end the process. Without it the run waits for them.
  std::function<void(const std::exception_ptr& failure)> abandon;
  /// Snapshots are written through this.
  FileSystem* snapshot_files = &FileSystem::real();
};

struct TrainResult {
  RunRecord record;
  ExportResult exported;
  std::vector<Text> notices;  ///< Of skipped snapshots and of the evaluation. The log has them too.
};

}  // namespace ty
