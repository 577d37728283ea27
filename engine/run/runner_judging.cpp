// How the Runner stops a weak run of a sweep.

#include <cmath>

#include "engine/run/runner.h"

namespace ty {

Metrics Runner::interim_metrics() {
  Metrics metrics = record_.metrics;
  // A state that is too large to stage has no room beside the trainer's.
  if (record_.sweep.metric == "loss" || !plan_.staged) return metrics;
  show(RunStatus::running, TY_TEXT("Evaluating"));
  settle_snapshot();
  State state = trainer_->state();
  require_finite(state);
  try {
    const std::unique_ptr<Model> model = setting_.family.open_model(plan_.spec, std::move(state), setting_.data);
    const Evaluation found = model->evaluate({}, setting_.family.evaluation_options(), {channel_.stop()});
    for (const auto& [name, value] : found.metrics) metrics[name] = value;
  } catch (const Cancelled&) {
    return {};
  } catch (const Error& failure) {
    if (failure_is<DeviceError>(std::current_exception()) && any_gpu_has_faulted()) throw;
    log_.warning({TY_TEXT("The run cannot be judged against the others of its sweep, and goes on. {0}"), failure});
    metrics.clear();
  }
  show(RunStatus::running);
  return metrics;
}

void Runner::judge_if_due() {
  const std::optional<int64_t> due = next_judgement(record_);
  if (!due || record_.step < *due || record_.step >= record_.total_steps) return;
  const Metrics metrics = interim_metrics();
  if (channel_.stop().stop_requested()) return;
  const MetricTable declared(setting_.family.metrics());
  const std::string metric = record_.sweep.metric.empty() ? declared.primary(metrics) : record_.sweep.metric;
  const double score = metrics.contains(metric) ? metrics.at(metric) : std::nan("");
  if (!metrics.empty() && !metrics.contains(metric)) {
    tell({{TY_TEXT("The run has no metric \"{0}\" at step {1}, so it is not judged there."), metric, record_.step}});
  }
  record_.interim_scores.push_back(score);
  publish();
  const std::optional<double> median = beaten_by(record_, declared.find(metric), setting_.runs());
  if (!median) return;
  record_.weak = true;
  record_.metrics = metrics;
  const Text story{TY_TEXT("The sweep stopped this run at step {0}: its {1} was {2}, and the others' median {3}."),
                   record_.step, metric, score, *median};
  record_.events.push_back({record_.step, record_.train_seconds, TY_TEXT("Stopped early"), story});
  log_.info(story);
}

}  // namespace ty
