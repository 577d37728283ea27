#pragma once

#include <thread>

#include "engine/workspace/run_folder.h"

namespace ty::cli {

/// While it lives, shows a run's new log lines and its progress on stderr. It reads the run's folder on a thread of its
/// own, so a slow terminal never holds up training.
class RunView {
 public:
  explicit RunView(const RunFolder& folder);

 private:
  std::jthread thread_;
};

}  // namespace ty::cli
