#pragma once

#include <functional>
#include <optional>

#include "engine/runner/journal.h"
#include "engine/runner/plan.h"
#include "engine/runner/saver.h"

namespace ty {

/// Decides when a run takes snapshots, and keeps its record up to date with how they went. The training thread calls
/// it.
class Snapshotter {
 public:
  /// Hands the present state to the saver.
  using Write = std::function<void(Saver& saver)>;

  /// The plan and the journal must outlive this.
  Snapshotter(const RunFolder& folder, const Plan& plan, RunJournal& journal, FileSystem& files, Write write);

  /// Throws WriteError unless a snapshot could be written.
  void check_room();
  /// Tells it that a new trainer stands at the record's step, which is on the disk if that is `saved_step`.
  void restart(std::optional<int64_t> saved_step);
  /// Whether snapshots will be taken before the run ends.
  bool is_periodic() const;
  int64_t every_steps() const { return policy_.every_steps; }
  const Saver& saver() const { return saver_; }

  /// Takes one if the steps, the clock, a command or a failed write call for it. A `suspect` state is not worth one.
  void take_if_due(bool suspect);
  /// Starts a snapshot of this step, unless there is one, after waiting for the write before.
  void start();
  /// Waits for the write. Rethrows a failure that trying again cannot mend.
  void settle();
  /// Waits for the write, and only logs a failure.
  void settle_quietly();
  /// Returns once this step is on the disk. Throws the write's failure if the run is told to give up.
  void wait_until_saved();

 private:
  RunFolder folder_;
  const Plan& plan_;
  RunJournal& journal_;
  RunRecord& record_ = journal_.record();
  RunChannel& channel_ = journal_.channel();
  FileSystem& files_;
  Write write_;
  SnapshotPolicy policy_;
  Saver saver_;
  double last_train_seconds_ = 0;  ///< When the last snapshot was started.
};

}  // namespace ty
