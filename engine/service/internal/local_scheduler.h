#pragma once

#include <memory>

#include "engine/service/scheduler.h"

namespace ty {

/// Trains the runs in this process.
class LocalScheduler : public Scheduler {
 public:
  explicit LocalScheduler(Backend& backend);
  ~LocalScheduler() override;

  void start(const api::TrainRequest& request) override;
  void enqueue(const api::RunQueue& runs) override;
  void dequeue(const api::Value& run) override;
  void move(const api::MoveRequest& request) override;
  void stop(const api::Value& run) override;
  void interrupt(const api::RunQueue& runs) override;
  api::SchedulerState state() const override;
  std::optional<api::SchedulerEvent> take_event() override;
  void on_event(std::function<void()> wake) override;
  api::Handover stop_all() override;
  void interrupt_all() final;
  void hand_over(const api::Handover& handover) const override;

 private:
  class Dispatcher;
  std::unique_ptr<Dispatcher> dispatcher_;
};

}  // namespace ty
