#pragma once

#include <functional>

namespace ty::data {

/// Runs alone, and after those of all earlier work. False stops the rest.
using Finish = std::function<bool()>;
/// Runs beside other work.
using Work = std::function<Finish()>;

/// Calls `next`, one call at a time, until it returns no work. Only a few results a thread wait for their turn.
/// Rethrows the failure that is first in that order.
void run_in_order(const std::function<Work()>& next, int most_threads = 32);

}  // namespace ty::data
