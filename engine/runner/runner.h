#pragma once

#include <functional>
#include <future>
#include <list>
#include <memory>
#include <optional>

#include "engine/device/faults.h"
#include "engine/runner/device_watch.h"
#include "engine/runner/divergence.h"
#include "engine/runner/pacing.h"
#include "engine/runner/probe_pacer.h"
#include "engine/runner/rank_group.h"
#include "engine/runner/recovery.h"
#include "engine/runner/snapshotter.h"

namespace ty {

/// What a Runner needs of its surroundings. What it refers to must outlive the Runner.
struct RunContext {
  const Family& family;
  ModelContext data;
  const TrainOptions& options;
  /// Lists the workspace's runs, which may share a GPU or a sweep with this one.
  std::function<std::vector<RunRecord>()> runs;
  /// Stores the details of the last evaluation, whose notices are all those of the run. Throws WriteError.
  std::function<void(int64_t step, const Evaluation& evaluation)> keep_results;
  /// It is null unless the other ranks are processes.
  Cluster* cluster = nullptr;
  /// They tell what was done to make the run ready.
  std::vector<Text> notices;
};

/// Takes an owned run from its newest good snapshot to its end, or to a stop. The calling thread does the training.
class Runner {
 public:
  /// `record` is where the run stands.
  Runner(RunOwner& owner, RunRecord record, Plan plan, const RunContext& context);

  /// Call it once. A failure is recorded in the run, and thrown.
  TrainResult run();

 private:
  void prepare();
  /// Makes the trainer, at the newest good snapshot below that step.
  void start_trainer(int64_t before = INT64_MAX);
  void watch_ranks();
  void end_trainer();
  void train();
  void advance(Pacer& pacer);
  void post_point();
  void write_snapshot(Saver& saver);
  void pause();
  /// Returns none if the evaluation fails.
  Metrics interim_metrics();
  void stop_early();
  void finish();
  /// Ends the trainer, and adds the tensors of the refitted model to the final state.
  void add_refit();
  void note_evaluation(std::future<Evaluation>& evaluation);
  /// Rethrows if no retry is left.
  void roll_back(const Diverged& failure);
  void end_with(const std::exception_ptr& failure);
  std::span<const Device> used_devices() const { return std::span(plan_.devices).first(gpu_uses_.size()); }

  RunOwner& owner_;
  const RunFolder folder_;
  Plan plan_;
  const RunContext& context_;
  const TrainOptions& options_ = context_.options;
  const RunRecord before_;
  const std::string profile_;
  RunJournal journal_;
  RunRecord& record_ = journal_.record();
  RunChannel& channel_ = journal_.channel();
  const Log& log_ = journal_.log();
  CurveSampler sampler_;
  ProbePacer probes_;
  LossGuard guard_;
  RateBackoff backoff_;
  std::optional<DeviceWatch> watch_;
  std::list<GpuUse> gpu_uses_;
  std::optional<RankGroup> group_;
  std::unique_ptr<Trainer> trainer_;
  std::optional<State> final_state_;
  Snapshotter snapshots_;  ///< It is destroyed before the trainer, whose memory a write may be reading.
  bool prepared_ = false;
  int64_t start_step_ = 0;         ///< Of the present trainer.
  bool started_refitted_ = false;  ///< Whether the snapshot that it started from has a refit.
  bool was_sound_ = false;         ///< Whether any loss of the present trainer was.
  Stopwatch since_logged_;
};

}  // namespace ty
