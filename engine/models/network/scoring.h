#pragma once

#include "engine/family/class_report.h"
#include "engine/family/label_scores.h"
#include "engine/family/trained_samples.h"
#include "engine/models/network/stored.h"
#include "engine/nn/task.h"

namespace ty::network {

/// A prototxt has its own loss, so the task follows from the layers that compare the test net's output with the
/// targets. If there are none, as in an autoencoder, it is a plain nn::Task.
std::unique_ptr<nn::Task> make_task(const Recipe& recipe, const TrainedData& data);

/// Declares the metrics of all tasks.
std::vector<MetricInfo> task_metrics();

/// Returns the task's metrics, and the net's own figures from ForwardPass::run() as "validation_NAME".
Metrics all_metrics(const nn::Task& task, const Metrics& from_net);

/// Collects what a net gives for each sample, to compare it with a baseline.
class Outcomes {
 public:
  /// The task must outlive it.
  explicit Outcomes(const nn::Task& task) : task_(task) {}

  /// `output` and `targets` are as Task::update() takes them.
  void add(uint32_t unit, std::span<const float> output, std::span<const float> targets);
  /// Sets the result's score, unless the task has no targets.
  void judge(const ScoredRows& scored, Evaluation& result);

 private:
  const nn::Task& task_;
  int64_t samples_ = 0;
  std::vector<Outcome> outcomes_;
};

}  // namespace ty::network
