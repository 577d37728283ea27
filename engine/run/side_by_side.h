#pragma once

#include <exception>
#include <functional>

#include "engine/run/workbench.h"

namespace ty {

/// Each is called on the thread that called train_side_by_side().
struct QueueListener {
  std::function<void(const std::string& run, const std::string& devices)> began;
  /// The failure is null unless the run failed.
  std::function<void(const std::string& run, const std::exception_ptr& failure)> ended;
  /// While nothing trains, once for each reason.
  std::function<void(const Text& reason)> waits;
};

/// Trains the runs, each on a thread, as their devices become free. It goes on after a failure. An interrupt leaves
/// those under way at a snapshot, and the rest as they are.
void train_side_by_side(Workbench& workbench, std::vector<QueuedRun> queue, const std::stop_token& interrupt,
                        const QueueListener& listener);

}  // namespace ty
