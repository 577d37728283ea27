#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <vector>

#include "engine/core/log.h"
#include "engine/workspace/run_owner.h"

namespace ty {

/// Stands between the training thread and the run's folder, so that training never waits for a file. Its own thread
/// writes the record and the curve, and reads commands. A write that fails is logged, and tried again with the next.
class RunChannel {
 public:
  /// Uses `owner` until close().
  RunChannel(RunOwner& owner, Log log, const std::stop_token& interrupt);

  void post(const RunRecord& record);
  void post(const MetricPoint& point);
  /// Ends the thread, and writes `record` with whatever is left.
  void close(const RunRecord& record);
  /// For a process that is about to end without close(). Waits a little for the last record to be written, with this
  /// status.
  void post_last(RunStatus status, const Text& problem);

  /// Requested by a stop command and by the interrupt.
  std::stop_token stop() const { return stop_.get_token(); }
  /// Whether the stop came from a command.
  bool told_to_stop() const;
  bool told_to_pause() const;
  /// Whether a snapshot was asked for since the last call.
  bool take_snapshot_request();
  /// How many stop commands have come.
  int stops() const;
  bool interrupted() const { return interrupt_.stop_requested(); }
  /// Returns when a command comes, or after a short while.
  void wait_a_moment();

 private:
  void serve(const std::stop_token& closing);
  void obey(const RunOrder& order);
  void flush();

  RunOwner& owner_;
  Log log_;
  std::stop_token interrupt_;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> on_interrupt_;
  bool write_failed_ = false;

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::optional<RunRecord> record_;  ///< Until it is taken to be written.
  RunRecord last_record_;
  std::vector<MetricPoint> points_;
  int stops_ = 0;
  int64_t orders_ = 0;
  bool told_to_pause_ = false;
  bool snapshot_requested_ = false;

  std::jthread thread_;
};

}  // namespace ty
