#pragma once

#include <atomic>
#include <functional>
#include <stop_token>
#include <thread>
#include <vector>

#include "engine/device/communicator.h"
#include "engine/device/devices.h"
#include "engine/family/spec.h"

namespace ty {

/// Ends an exchange that hangs. It gives up on the communicator, which frees every rank that waits, and has the process
/// ended if one of them does not come back. It works on a thread of its own.
class RankWatch {
 public:
  struct Options {
    double timeout_seconds = 0;
    /// After this, an exchange gets only a few seconds more.
    std::stop_token stop;
    /// Copying and writing a large snapshot is no hang, so it gets more time.
    int64_t snapshot_bytes = 0;
    /// Whether a snapshot is on its way to the disk, which is worth waiting for.
    std::function<bool()> is_saving = [] { return false; };
    /// Must end the process. If it is empty, ranks that hang are waited for.
    std::function<void(const std::exception_ptr& failure)> abandon;
  };

  /// `ranks` are those of this process, and must outlive the watch. Where they are all of the run's, `devices` has the
  /// device of each. Otherwise it is empty, and the cluster enforces the timeout.
  RankWatch(std::vector<Communicator*> ranks, std::vector<Device> devices, Options options);

  /// The preparation is over. From now on a rank that is long at one order counts as hung too, since ranks that block
  /// each other inside a driver never get as far as waiting.
  void begin_training() { training_ = true; }
  /// A call of the trainer took that long, so a wait of that order is no sign of trouble.
  void note_call(double seconds);
  /// The ranks have been dismissed, which may take longer than giving up does.
  void note_dismissal() { dismissed_ = true; }

 private:
  void watch(const std::stop_token& closing);
  /// How long the ranks get to come back after the communicator was given up.
  double unwind_seconds() const;
  /// Returns null if nothing hangs.
  std::exception_ptr find_hang() const;

  std::vector<Communicator*> ranks_;
  std::vector<Device> devices_;
  Options options_;
  std::atomic<double> longest_call_seconds_ = 0;
  std::atomic<bool> training_ = false;
  std::atomic<bool> dismissed_ = false;
  std::jthread giving_up_;  ///< Giving up wakes the ranks, which can block on a lock that the hung one holds.
  std::jthread thread_;
};

/// How long the run's ranks may hang. It is a little less than rank_timeout_seconds, so that the run has ended by then.
double hang_patience_seconds(const RunSpec& spec);

/// How long an exchange, or a process, may go on hanging once the person has asked for a stop.
inline constexpr double kStopPatienceSeconds = 3;

}  // namespace ty
