#pragma once

#include <thread>

#include "engine/service/runs.h"

namespace ty::cli {

/// While it lives, shows a run's new log lines and its progress on stderr. It reads the run on a thread of its own, so
/// a slow terminal never holds up training.
class RunView {
 public:
  RunView(const RunService& runs, const std::string& run);
  /// Prints the rest of the log, unless the training has thrown: its server may then be out of reach.
  ~RunView();

 private:
  std::stop_source give_up_;
  std::jthread thread_;
};

}  // namespace ty::cli
