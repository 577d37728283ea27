#pragma once

#include <memory>
#include <optional>

#include "engine/core/units.h"
#include "engine/run/channel.h"
#include "engine/run/device_watch.h"
#include "engine/run/pacing.h"
#include "engine/run/snapshots.h"
#include "engine/run/workbench.h"

namespace ty {

/// Takes an owned run from its newest good snapshot to its end, or to a stop. The calling thread does the training.
class Runner {
 public:
  /// `record` is where the run stands. What is passed by reference must outlive this.
  Runner(RunOwner& owner, RunRecord record, const Plan& plan, const Family& family, ModelContext data,
         const TrainOptions& options);

  /// Call it once. A failure is recorded in the run, and thrown.
  TrainResult run();

 private:
  void prepare();
  void resume_from_snapshot();
  void train();
  void advance(Pacer& pacer);
  void post_point();
  void snapshot_if_due();
  void pause();
  void stop_early();
  void finish();
  void note_evaluation(std::future<Evaluation>& evaluation);
  void keep_classes(const ClassReport& report);
  void end_with(const std::exception_ptr& failure);
  RunStatus status_after_stop() const;

  /// Starts a snapshot of this step, unless there is one, after waiting for the write before.
  void start_snapshot(const std::function<State()>& state);
  /// Waits for the write in flight and notes how it went. Returns its failure.
  std::exception_ptr settle_snapshot();
  /// The same for a snapshot of this step.
  std::exception_ptr snapshot_and_wait();

  void show(RunStatus status, Text activity = {});
  void publish();

  const RunFolder folder_;
  const Plan& plan_;
  const Family& family_;
  const ModelContext data_;
  const TrainOptions& options_;
  const RunRecord before_;
  const SnapshotPolicy policy_;
  const std::string spec_text_;

  TrainResult result_;
  RunRecord& record_ = result_.record;
  Log log_;
  RunChannel channel_;
  SnapshotWriter writer_;
  CurveSampler sampler_;
  std::optional<DeviceWatch> watch_;
  std::unique_ptr<Trainer> trainer_;

  bool prepared_ = false;
  std::optional<int64_t> saved_step_;
  double snapshot_train_seconds_ = 0;  ///< When the last snapshot was started.
  Stopwatch since_published_;
  Stopwatch since_logged_;
};

}  // namespace ty
