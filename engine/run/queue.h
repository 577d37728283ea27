#pragma once

// Which of the runs that wait may start.

#include <functional>
#include <string>
#include <vector>

#include "engine/run/plan.h"

namespace ty {

struct QueuedRun {
  std::string name;
  /// The ids of the devices that it may have, and how many of them it takes.
  std::vector<std::string> devices;
  size_t count = 1;
};

struct QueueVerdict {
  std::string run;
  std::string devices;  ///< Set if it starts now: on these.
  Text wait;            ///< Otherwise, why not.
};

/// Plans a run on the devices in a selection such as "0,1". May throw Error.
using RunPlanner = std::function<Plan(const std::string& run, const std::string& devices)>;

/// A verdict for each run, in order. A run starts on devices that are not `busy` and on which its plan fits. One that
/// waits keeps later runs off its devices, so that a large one is not passed for ever. A run that can never fit starts
/// too, and so fails with its reason.
std::vector<QueueVerdict> judge_queue(const std::vector<QueuedRun>& queue, std::vector<std::string> busy,
                                      const RunPlanner& plan);

}  // namespace ty
