#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "engine/core/log.h"
#include "engine/core/units.h"
#include "engine/family/family.h"
#include "engine/runner/snapshots.h"

namespace ty {

/// Writes a run's snapshots, one at a time, and keeps track of which is safe and when to try again. The training thread
/// calls it. Destroying it waits for the write.
class Saver {
 public:
  Saver(const RunFolder& folder, int64_t keep, FileSystem& files, Log log)
      : folder_(folder), keep_(keep), files_(files), log_(std::move(log)) {}

  /// For both, the write before must have been settled. `state` is called on the writing thread.
  void write_behind(SnapshotHeader header, std::function<State()> state);
  /// Returns when it is done, and is settled like the other.
  void write_now(const SnapshotHeader& header, const std::vector<TensorStream>& tensors);
  bool busy() const;
  /// Unlike busy(), any thread may call this.
  bool is_writing() const { return writing_; }
  /// Waits for the write, if there is one, and logs how it went. Rethrows a failure that trying again cannot mend.
  void settle();

  /// The step whose state is known to be on the disk.
  std::optional<int64_t> saved_step() const { return saved_step_; }
  /// Whether that is `step`, and its snapshot is where the next would go. If it is not there, it is no longer known.
  bool still_has(int64_t step);
  void set_saved_step(std::optional<int64_t> step) { saved_step_ = step; }
  /// Of the last write that was settled. Null and empty after a good one.
  const std::exception_ptr& failure() const { return failure_; }
  const Text& problem() const { return problem_; }
  /// Whether the last write failed, and long enough ago. The wait doubles with each failure.
  bool retry_due() const { return failure_ && since_failure_.seconds() >= retry_seconds_; }

 private:
  void write_and_prune(const std::function<void(const fs::path& place)>& write);

  RunFolder folder_;
  int64_t keep_;
  FileSystem& files_;
  Log log_;
  std::optional<int64_t> saved_step_;
  std::exception_ptr failure_;
  Text problem_;
  Stopwatch since_failure_;
  double retry_seconds_ = 0;
  int64_t writing_step_ = 0;
  std::atomic<bool> writing_ = false;
  std::future<void> write_;
};

}  // namespace ty
