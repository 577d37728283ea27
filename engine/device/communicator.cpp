#include "engine/device/communicator.h"

#include <algorithm>
#include <condition_variable>

namespace ty {

Order Communicator::await_order() {
  obeying_since_ = Moment();
  without_timeout_ = true;
  const Order next = from_first(Order());
  without_timeout_ = false;
  obeying_since_ = std::chrono::steady_clock::now();
  return next;
}

void Communicator::barrier() {
  double nothing = 0;
  without_timeout_ = true;
  all_reduce(std::span(&nothing, 1));
  without_timeout_ = false;
}

void Communicator::give_up(const std::exception_ptr& failure) {
  {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->first) return;
    shared_->first = failure;
  }
  announce(failure);
  shared_->broken.request_stop();
}

void Communicator::throw_if_broken() const {
  if (shared_->broken.stop_requested()) std::rethrow_exception(shared_->first);
}

void Communicator::await_failure() const {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, broken(), std::chrono::seconds(shares_memory() ? 0 : 3),
                                         [] { return false; });
  throw_if_broken();
}

void Communicator::note_waiting(size_t who, bool waiting) {
  std::atomic<Moment>& since = waiting_since_.at(who);
  if (waiting != (since.load() != Moment())) since = waiting ? std::chrono::steady_clock::now() : Moment();
}

double Communicator::waiting_seconds() const {
  const Moment now = std::chrono::steady_clock::now();
  Moment earliest = now;
  for (const Moment since : waiting_since_) {
    if (since != Moment()) earliest = std::min(earliest, since);
  }
  return std::chrono::duration<double>(now - earliest).count();
}

double Communicator::obeying_seconds() const {
  const Moment since = obeying_since_;
  return since == Moment() ? 0 : std::chrono::duration<double>(std::chrono::steady_clock::now() - since).count();
}

Text hang_advice() {
  return TY_TEXT(
      "Resume the run from its snapshot. If GPUs hang again, set NCCL_P2P_DISABLE=1, which avoids faulty peer access. If a step can take that long, raise rank_timeout_seconds.");
}

}  // namespace ty
