#include "engine/remote/client/remote_scheduler.h"

#include <algorithm>

namespace ty::remote {
namespace {

auto place_in_queue(api::SchedulerState& state, const std::string& run) {
  return std::ranges::find(*state.mutable_queue(), run, &api::SchedulerState::Waiting::run);
}

void take_out_of_queue(api::SchedulerState& state, const std::string& run) {
  if (const auto place = place_in_queue(state, run); place != state.mutable_queue()->end())
    state.mutable_queue()->erase(place);
}

}  // namespace

void RemoteScheduler::start(const api::TrainRequest& request) {
  const std::scoped_lock lock(mutex_);
  *new_order().mutable_start() = request;
  take_out_of_queue(state_, request.run());
  if (!knows(request.run())) state_.add_active()->set_name(request.run());
}

void RemoteScheduler::enqueue(const api::RunQueue& runs) {
  const std::scoped_lock lock(mutex_);
  *new_order().mutable_enqueue() = runs;
  for (const api::TrainRequest& request : runs.runs()) {
    if (!knows(request.run())) state_.add_queue()->set_run(request.run());
  }
}

void RemoteScheduler::dequeue(const api::Value& run) {
  const std::scoped_lock lock(mutex_);
  *new_order().mutable_dequeue() = run;
  take_out_of_queue(state_, run.value());
}

void RemoteScheduler::move(const api::MoveRequest& request) {
  const std::scoped_lock lock(mutex_);
  *new_order().mutable_move() = request;
  const int from = static_cast<int>(place_in_queue(state_, request.run()) - state_.mutable_queue()->begin());
  const int to = from + request.by();
  if (std::max(from, to) < state_.queue_size() && to >= 0) state_.mutable_queue()->SwapElements(from, to);
}

void RemoteScheduler::stop(const api::Value& run) {
  const std::scoped_lock lock(mutex_);
  *new_order().mutable_stop() = run;
}

void RemoteScheduler::interrupt(const api::RunQueue& runs) {
  const std::scoped_lock lock(mutex_);
  *new_order().mutable_interrupt() = runs;
}

api::SchedulerState RemoteScheduler::state() const {
  const std::scoped_lock lock(mutex_);
  api::SchedulerState state = state_;
  for (const api::SchedulerEvent& event : events_) {
    if (event.kind() == api::SchedulerEvent::ENDED && !knows(event.run().name())) *state.add_active() = event.run();
  }
  return state;
}

std::optional<api::SchedulerEvent> RemoteScheduler::take_event() {
  const std::scoped_lock lock(mutex_);
  if (events_.empty()) return std::nullopt;
  api::SchedulerEvent event = std::move(events_.front());
  events_.pop_front();
  return event;
}

void RemoteScheduler::on_event(std::function<void()> wake) {
  const std::scoped_lock lock(mutex_);
  wake_ = std::move(wake);
  if (wake_) follow();
}

void RemoteScheduler::flush() {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, std::chrono::seconds(3), [this] { return next_.orders().empty() && !has_orders_under_way_; });
}

wire::SchedulerOrder& RemoteScheduler::new_order() {
  follow();
  changed_.notify_all();
  return *next_.add_orders();
}

void RemoteScheduler::follow() {
  if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& closing) { keep_in_step(closing); });
}

bool RemoteScheduler::knows(const std::string& run) const {
  return std::ranges::count(state_.active(), run, &api::Run::name) > 0 ||
         std::ranges::count(state_.queue(), run, &api::SchedulerState::Waiting::run) > 0;
}

void RemoteScheduler::post(api::SchedulerEvent event) {
  events_.push_back(std::move(event));
  if (wake_) wake_();
}

void RemoteScheduler::keep_in_step(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (!closing.stop_requested()) {
    const wire::SchedulerQuery query = next_;
    next_.clear_orders();
    has_orders_under_way_ = !query.orders().empty();
    lock.unlock();
    try {
      take_news(client_->ask<wire::SchedulerNews>("scheduler.sync", query, Progress{closing},
                                                  query.orders().empty() ? kRepeatable : kChanges));
    } catch (const std::exception&) {
      refuse(query, failure_of(std::current_exception()));
    }
    lock.lock();
    has_orders_under_way_ = false;
    changed_.notify_all();
    const std::chrono::milliseconds pause(state_.active().empty() && state_.queue().empty() ? 1000 : 250);
    changed_.wait_for(lock, closing, pause, [this] { return !next_.orders().empty(); });
  }
}

void RemoteScheduler::take_news(wire::SchedulerNews news) {
  const std::scoped_lock lock(mutex_);
  if (news.queue_hash() != next_.queue_hash()) queue_ = news.state().queue();
  next_.set_server(news.server());
  next_.set_events_heard(news.events_heard());
  next_.set_queue_hash(news.queue_hash());
  // Orders that came meanwhile are not in the news yet.
  if (next_.orders().empty()) {
    *state_.mutable_active() = news.state().active();
    *state_.mutable_queue() = queue_;
  }
  for (api::SchedulerEvent& event : *news.mutable_events()) post(std::move(event));
}

void RemoteScheduler::refuse(const wire::SchedulerQuery& query, const api::Failure& failure) {
  const std::scoped_lock lock(mutex_);
  for (const wire::SchedulerOrder& order : query.orders()) {
    std::vector<api::TrainRequest> requests = vector_of(order.enqueue().runs());
    if (order.has_start()) requests.push_back(order.start());
    for (const api::TrainRequest& request : requests) {
      take_out_of_queue(state_, request.run());
      Repeated<api::Run>& active = *state_.mutable_active();
      if (const auto own = std::ranges::find(active, request.run(), &api::Run::name); own != active.end())
        active.erase(own);
      api::SchedulerEvent event;
      event.set_kind(api::SchedulerEvent::ENDED);
      event.mutable_run()->set_name(request.run());
      if (failure.kind() != api::Failure::CANCELLED) *event.mutable_failure() = failure;
      post(std::move(event));
    }
  }
}

}  // namespace ty::remote
