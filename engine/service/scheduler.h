#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engine/service/call.h"
#include "engine/service/training.pb.h"

namespace ty {

/// Trains this process's runs, each on a thread, and starts those that wait. A queued run starts on devices that no run
/// of the workspace holds, and on which its plan fits. One that waits keeps later runs off its devices, so that a
/// large one is not passed for ever. When a sweep's last run ends, its winner is queued to be refitted. Any thread may
/// call it, and only hand_over() blocks.
class Scheduler {
 public:
  explicit Scheduler(Backend& backend);
  /// Interrupts the runs, and waits for their snapshots.
  ~Scheduler();

  /// Starts it at once, and takes it out of the queue. A run that is active here already is left alone.
  void start(const api::TrainRequest& request);
  /// Leaves out the runs that are active or queued already.
  void enqueue(const api::RunQueue& runs);
  void dequeue(const api::Value& run);
  void move(const api::MoveRequest& request);
  /// Has an active run take a snapshot and stop, even if it has no owner yet. Any other run is left alone.
  void stop(const api::Value& run);
  api::SchedulerState state() const;

  /// The oldest event that has not been taken.
  std::optional<api::SchedulerEvent> take_event();
  /// `wake` is called, on any thread, when there is a new event. It must not call this object.
  void on_event(std::function<void()> wake);

  /// Has each run take a snapshot and stop, and drops the queue. Paused runs are not in the result.
  api::Handover stop_all();
  /// Drops the queue, and leaves each run interrupted at a snapshot. A run that cannot be saved ends too.
  void interrupt_all();
  /// Starts a trainyard-cli process for each line, which outlives this one. Returns once each has taken its first run.
  void hand_over(const api::Handover& handover) const;

 private:
  class Dispatcher;
  std::unique_ptr<Dispatcher> dispatcher_;
};

}  // namespace ty
