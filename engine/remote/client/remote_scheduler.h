#pragma once

#include <deque>

#include "engine/remote/client/client.h"
#include "engine/remote/views.pb.h"

namespace ty::remote {

/// A server's scheduler, which all its clients share. Orders go out in the background and in their order, and the
/// state shows what they will bring about until the server has answered. It asks for news from its first use on.
class RemoteScheduler : public Scheduler {
 public:
  explicit RemoteScheduler(std::shared_ptr<Client> client) : client_(std::move(client)) {}

  void start(const api::TrainRequest& request) override;
  void enqueue(const api::RunQueue& runs) override;
  void dequeue(const api::Value& run) override;
  void move(const api::MoveRequest& request) override;
  void stop(const api::Value& run) override;
  void interrupt(const api::RunQueue& runs) override;
  api::SchedulerState state() const override;
  std::optional<api::SchedulerEvent> take_event() override;
  void on_event(std::function<void()> wake) override;
  api::Handover stop_all() override { return {}; }
  void interrupt_all() override {}
  void hand_over(const api::Handover& /*handover*/) const override {}

  /// Waits a few seconds at most until the server has every order.
  void flush();

 private:
  // These are called with the mutex held.
  wire::SchedulerOrder& new_order();
  void follow();
  bool knows(const std::string& run) const;
  void post(api::SchedulerEvent event);

  // These are the thread's.
  void keep_in_step(const std::stop_token& closing);
  void take_news(wire::SchedulerNews news);
  void refuse(const wire::SchedulerQuery& query, const api::Failure& failure);

  std::shared_ptr<Client> client_;
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  /// It holds the orders that have yet to go out.
  wire::SchedulerQuery next_;
  bool has_orders_under_way_ = false;
  api::SchedulerState state_;
  /// As the server last told it.
  Repeated<api::SchedulerState::Waiting> queue_;
  std::deque<api::SchedulerEvent> events_;
  std::function<void()> wake_;
  std::jthread thread_;
};

}  // namespace ty::remote
