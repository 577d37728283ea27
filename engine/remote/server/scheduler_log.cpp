#include "engine/remote/server/scheduler_log.h"

namespace ty::remote {

wire::SchedulerNews SchedulerLog::answer(const wire::SchedulerQuery& query) {
  const std::scoped_lock lock(mutex_);
  take_events();
  // A newcomer hears only what happens from now on, and the client of an earlier server hears all that is kept.
  const uint64_t heard = query.server().empty() ? event_count_ : query.server() == id_ ? query.events_heard() : 0;
  for (const wire::SchedulerOrder& order : query.orders()) obey(order);
  take_events();

  wire::SchedulerNews news;
  news.set_server(id_);
  news.set_events_heard(event_count_);
  for (size_t at = events_.size() - std::min<size_t>(event_count_ - heard, events_.size()); at < events_.size(); ++at)
    *news.add_events() = events_[at];
  api::SchedulerState& state = *news.mutable_state() = scheduler_.state();
  std::string queue;
  for (const api::SchedulerState::Waiting& waiting : state.queue()) waiting.AppendToString(&queue);
  news.set_queue_hash(std::hash<std::string>()(queue));
  if (news.queue_hash() == query.queue_hash()) state.clear_queue();
  return news;
}

bool SchedulerLog::tend() {
  const std::scoped_lock lock(mutex_);
  take_events();
  const api::SchedulerState state = scheduler_.state();
  return !state.active().empty() || !state.queue().empty();
}

void SchedulerLog::obey(const wire::SchedulerOrder& order) {
  if (order.has_start()) scheduler_.start(order.start());
  if (order.has_enqueue()) scheduler_.enqueue(order.enqueue());
  if (order.has_dequeue()) scheduler_.dequeue(order.dequeue());
  if (order.has_move()) scheduler_.move(order.move());
  if (order.has_stop()) scheduler_.stop(order.stop());
  if (order.has_interrupt()) scheduler_.interrupt(order.interrupt());
}

void SchedulerLog::take_events() {
  // The largest sweep has this many.
  constexpr size_t kMostKept = 2048;
  while (std::optional<api::SchedulerEvent> event = scheduler_.take_event()) {
    events_.push_back(std::move(*event));
    ++event_count_;
    if (events_.size() > kMostKept) events_.pop_front();
  }
}

}  // namespace ty::remote
