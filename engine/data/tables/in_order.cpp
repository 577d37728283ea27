#include "engine/data/tables/in_order.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>

#include "engine/core/parallel.h"

namespace ty::data {
namespace {

class OrderedRun {
 public:
  OrderedRun(const std::function<Work()>& next, size_t most_waiting) : next_(next), most_waiting_(most_waiting) {}

  /// Returns false when this thread has nothing more to do.
  bool step() {
    std::unique_lock making(making_);
    std::unique_lock state(state_);
    room_.wait(state, [&] { return stopped_ || waiting_.size() < most_waiting_; });
    if (stopped_ || ended_) return false;
    Finish& place = waiting_.emplace_back();
    state.unlock();

    Finish finish = [] { return false; };
    try {
      ended_ = true;
      const Work work = next_();
      ended_ = !work;
      making.unlock();
      if (work) finish = work();
    } catch (...) {
      finish = [failure = std::current_exception()]() -> bool { std::rethrow_exception(failure); };
    }
    state.lock();
    place = std::move(finish);
    if (!finishing_) finish_what_is_due(state);
    return true;
  }

  std::exception_ptr first_failure;

 private:
  void finish_what_is_due(std::unique_lock<std::mutex>& state) {
    finishing_ = true;
    while (!stopped_ && !waiting_.empty() && waiting_.front()) {
      const Finish finish = std::move(waiting_.front());
      waiting_.pop_front();
      state.unlock();
      bool more = false;
      try {
        more = finish();
      } catch (...) {
        first_failure = std::current_exception();
      }
      state.lock();
      stopped_ = !more;
      room_.notify_all();
    }
    finishing_ = false;
  }

  const std::function<Work()>& next_;
  const size_t most_waiting_;
  /// Guards `next_` and `ended_`.
  std::mutex making_;
  bool ended_ = false;
  std::mutex state_;
  std::condition_variable room_;
  /// There is an entry for each task that has begun, which is empty until its parallel part is done.
  std::deque<Finish> waiting_;
  bool finishing_ = false;
  bool stopped_ = false;
};

}  // namespace

void run_in_order(const std::function<Work()>& next, int most_threads) {
  const int threads = std::min(core_count(), most_threads);
  OrderedRun run(next, 4 * threads);
  on_threads(threads, [&](int) {
    while (run.step()) {
    }
  });
  if (run.first_failure) std::rethrow_exception(run.first_failure);
}

}  // namespace ty::data
