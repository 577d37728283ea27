#pragma once

#include <cstdint>
#include <functional>

namespace ty {

/// Returns how many cores this process may run on.
int core_count();

/// Runs body(0) ... body(threads - 1) at once, one of them on the caller's thread, and rethrows the first failure.
void on_threads(int threads, const std::function<void(int thread)>& body);

/// Hands out [0, count) to all cores, in ranges of at most `grain`.
void parallel_for(int64_t count, int64_t grain, const std::function<void(int64_t begin, int64_t end)>& body);

}  // namespace ty
