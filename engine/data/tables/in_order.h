#pragma once

#include <functional>

namespace ty::data {

/// The sequential part of a task. It runs alone, after those of all earlier tasks, and returns false to stop the rest.
using Finish = std::function<bool()>;
/// The parallel part of a task, which returns its sequential part.
using Work = std::function<Finish()>;

/// Calls `next`, one call at a time, until it returns no work. At most a few results for each thread wait for their
/// turn. Of several failures, it rethrows that of the earliest task.
void run_in_order(const std::function<Work()>& next, int most_threads = 32);

}  // namespace ty::data
