#pragma once

#include <functional>
#include <optional>

#include "engine/service/call.h"
#include "engine/service/training.pb.h"

namespace ty {

/// Trains runs in the background, each on a thread, and starts those that wait. A queued run starts on devices that no
/// run of the workspace holds, and on which its plan fits. One that waits keeps later runs off its devices, so that a
/// large one is not passed for ever. When a sweep's last run ends, its winner is queued to be refitted. A run on
/// Slurm's devices is active for as long as its job, which only stop() ends. Any thread may call it, and only
/// hand_over() blocks.
class Scheduler {
 public:
  /// Interrupts the runs of this process, and waits for their snapshots.
  virtual ~Scheduler() = default;

  /// Starts it at once, and takes it out of the queue. A run that is active here already is left alone.
  virtual void start(const api::TrainRequest& request) = 0;
  /// Leaves out the runs that are active or queued already.
  virtual void enqueue(const api::RunQueue& runs) = 0;
  virtual void dequeue(const api::Value& run) = 0;
  virtual void move(const api::MoveRequest& request) = 0;
  /// Has an active run take a snapshot and stop, even if it has no owner yet. Any other run is left alone.
  virtual void stop(const api::Value& run) = 0;
  /// Takes the runs out of the queue, and leaves those that are active interrupted at a snapshot.
  virtual void interrupt(const api::RunQueue& runs) = 0;
  virtual api::SchedulerState state() const = 0;

  /// The oldest event that has not been taken.
  virtual std::optional<api::SchedulerEvent> take_event() = 0;
  /// `wake` is called, on any thread, when there is a new event. It must not call this object.
  virtual void on_event(std::function<void()> wake) = 0;

  // The rest are for a process that ends. A server's runs outlast its clients, so its scheduler ignores them.
  /// Has each run take a snapshot and stop, and drops the queue. Paused runs are not in the result.
  virtual api::Handover stop_all() = 0;
  /// Drops the queue, and leaves each run interrupted at a snapshot. A run that cannot be saved ends too.
  virtual void interrupt_all() = 0;
  /// Starts a trainyard-cli process for each line, which outlives this one. Returns once each has taken its first run.
  virtual void hand_over(const api::Handover& handover) const = 0;
};

}  // namespace ty
