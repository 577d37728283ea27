#include "engine/core/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace ty {

int core_count() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void on_threads(int threads, const std::function<void(int)>& body) {
  std::vector<std::exception_ptr> failures(threads);
  const auto guarded = [&](int thread) {
    try {
      body(thread);
    } catch (...) {
      failures[thread] = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    for (int thread = 1; thread < threads; ++thread) others.emplace_back(guarded, thread);
    if (threads > 0) guarded(0);
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

void parallel_for(int64_t count, int64_t grain, const std::function<void(int64_t, int64_t)>& body) {
  std::atomic<int64_t> next = 0;
  const int64_t ranges = (count + grain - 1) / grain;
  on_threads(static_cast<int>(std::min<int64_t>(core_count(), ranges)), [&](int) {
    for (int64_t range = next++; range < ranges; range = next++) {
      body(range * grain, std::min(count, (range + 1) * grain));
    }
  });
}

}  // namespace ty
