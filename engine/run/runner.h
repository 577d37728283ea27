#pragma once

#include <list>
#include <memory>
#include <optional>

#include "engine/core/units.h"
#include "engine/device/faults.h"
#include "engine/run/channel.h"
#include "engine/run/crew.h"
#include "engine/run/device_watch.h"
#include "engine/run/divergence.h"
#include "engine/run/pacing.h"
#include "engine/run/saver.h"
#include "engine/run/workbench.h"

namespace ty {

/// What a Runner needs of its surroundings. What it refers to must outlive the Runner.
struct RunSetting {
  const Family& family;
  ModelContext data;
  const TrainOptions& options;
  /// The workspace's, to tell who holds a GPU's memory.
  std::function<std::vector<RunRecord>()> runs;
  /// Null unless the other ranks are processes.
  Cluster* cluster = nullptr;
  /// Of what was done to make the run ready.
  std::vector<Text> notices;
};

/// Takes an owned run from its newest good snapshot to its end, or to a stop. The calling thread does the training.
class Runner {
 public:
  /// `record` is where the run stands.
  Runner(RunOwner& owner, RunRecord record, Plan plan, const RunSetting& setting);

  /// Call it once. A failure is recorded in the run, and thrown.
  TrainResult run();

 private:
  // runner.cpp: training
  void prepare();
  /// Makes the trainer, at the newest good snapshot below that step.
  void start_trainer(int64_t before = INT64_MAX);
  /// Each once.
  void tell(const std::vector<Text>& notices);
  void end_trainer();
  void train();
  void advance(Pacer& pacer);
  void post_point();
  void pause();
  void show(RunStatus status, Text activity = {});
  void publish();

  // runner_saving.cpp: snapshots, and the end of a run
  void check_room_for_snapshots();
  /// Keeps retention from taking the model that the run had finished with.
  void keep_finished_model();
  void snapshot_if_due();
  /// Starts a snapshot of this step, unless there is one, after waiting for the write before.
  void start_snapshot();
  void settle_snapshot();
  /// Returns once this step is on the disk. Throws the write's failure if it is told to give up.
  void insist_on_snapshot();
  void stop_early();
  void finish();
  void note_evaluation(std::future<Evaluation>& evaluation);
  void keep_results(const Evaluation& found);

  // runner_judging.cpp: the weak runs of a sweep
  /// Empty if the evaluation fails.
  Metrics interim_metrics();
  void judge_if_due();

  // runner_recovery.cpp: when something goes wrong
  /// Rethrows if no retry is left.
  void roll_back(const Diverged& failure);
  void set_rate(const std::string& rate);
  /// Returns the failure, with what more is known of it.
  std::exception_ptr diagnose(const std::exception_ptr& failure);
  bool any_gpu_has_faulted() const;
  void end_with(const std::exception_ptr& failure);
  RunStatus status_after_stop() const;
  /// Called on the watch's thread while the training thread hangs.
  void abandon(const std::exception_ptr& failure);
  void watch_ranks();

  RunOwner& owner_;
  const RunFolder folder_;
  Plan plan_;
  const RunSetting& setting_;
  const TrainOptions& options_ = setting_.options;
  const RunRecord before_;
  const SnapshotPolicy policy_;
  const std::string profile_;
  std::string spec_text_;

  TrainResult result_;
  RunRecord& record_ = result_.record;
  Log log_;
  RunChannel channel_;
  CurveSampler sampler_;
  LossGuard guard_;
  std::optional<DeviceWatch> watch_;
  std::list<GpuUse> gpu_uses_;
  std::optional<Crew> crew_;
  std::unique_ptr<Trainer> trainer_;
  std::optional<State> final_state_;
  Saver saver_;  ///< After the trainer, whose memory a write may be reading.

  bool prepared_ = false;
  int retries_ = 0;
  std::optional<std::string> first_rate_;  ///< Before any retry.
  int64_t start_step_ = 0;                 ///< Of the present trainer.
  bool was_sound_ = false;                 ///< Whether any loss of the present trainer was.
  double snapshot_train_seconds_ = 0;      ///< When the last snapshot was started.
  Stopwatch since_published_;
  Stopwatch since_logged_;
};

}  // namespace ty
