#pragma once

// When a run takes snapshots, how it writes them behind training, and which one it goes on from.

#include <exception>
#include <future>
#include <optional>
#include <vector>

#include "engine/run/spec.h"
#include "engine/snapshot/snapshot.h"

namespace ty {

struct SnapshotPolicy {
  int64_t every_steps = 0;   ///< 0 for never.
  double every_seconds = 0;  ///< 0 for never.
  int64_t keep = 1;
};

SnapshotPolicy snapshot_policy(const RunSpec& spec);

/// Writes one snapshot at a time, on a thread of its own, and then prunes. Destroying it waits for the write.
class SnapshotWriter {
 public:
  struct Outcome {
    int64_t step = 0;
    std::exception_ptr failure;          ///< Set if the snapshot was not written.
    std::exception_ptr pruning_failure;  ///< Set if it was, but older ones could not be removed.
  };

  SnapshotWriter(fs::path folder, int64_t keep, FileSystem& files)
      : folder_(std::move(folder)), keep_(keep), files_(files) {}

  /// The outcome of the write before must have been taken.
  void start(SnapshotHeader header, State state);
  bool busy() const;
  /// Waits for the write. Nothing if none was started since the last call.
  std::optional<Outcome> take_outcome();

 private:
  fs::path folder_;
  int64_t keep_;
  FileSystem& files_;
  std::future<Outcome> write_;
};

/// Loads the snapshot at `step`, or else the newest that verifies, with a notice for each newer one. Nothing if no step
/// is given and the run has no snapshots. Throws InputError for a step that has none, and Error if none is good.
std::optional<LoadedSnapshot> load_good_snapshot(const fs::path& folder, std::optional<int64_t> step,
                                                 const Progress& progress, std::vector<Text>& notices);

/// The sentence to show for any exception.
Text failure_text(const std::exception_ptr& failure);

}  // namespace ty
