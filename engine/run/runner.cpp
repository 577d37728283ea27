#include "engine/run/runner.h"

#include <cmath>

#include "engine/run/planner.h"
#include "engine/run/run_file.h"

namespace ty {
namespace {

constexpr double kPublishSeconds = 0.2;
constexpr double kLogSeconds = 10;

bool is_cancellation(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Cancelled&) {
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace

Runner::Runner(RunOwner& owner, RunRecord record, const Plan& plan, const Family& family, ModelContext data,
               const TrainOptions& options)
    : folder_(owner.folder()),
      plan_(plan),
      family_(family),
      data_(std::move(data)),
      options_(options),
      before_(std::move(record)),
      policy_(snapshot_policy(plan.spec)),
      spec_text_(run_file_text(plan.spec)),
      result_{before_},
      log_(owner.log_file(), options.echo_log),
      channel_(owner, log_, options.interrupt),
      writer_(folder_.snapshots(), policy_.keep, *options.snapshot_files),
      sampler_(plan.total_steps) {}

TrainResult Runner::run() {
  std::exception_ptr failure;
  try {
    prepare();
    train();
    record_.step < record_.total_steps ? stop_early() : finish();
  } catch (const std::exception&) {
    failure = std::current_exception();
    end_with(failure);
  }
  // Whoever sees the last status may take the device at once.
  trainer_.reset();
  record_.activity = {};
  channel_.close(record_);
  if (options_.listener) options_.listener(record_);
  if (failure && !is_cancellation(failure)) std::rethrow_exception(failure);
  return std::move(result_);
}

void Runner::prepare() {
  const Progress progress{channel_.stop()};
  record_.problem = {};
  show(RunStatus::running, TY_TEXT("Preparing"));
  progress.throw_if_cancelled();
  trainer_ = family_.make_trainer(plan_.spec, data_.own_data(progress), {plan_.devices, log_, progress});
  progress.throw_if_cancelled();
  resume_from_snapshot();
  // Only now are the changes known to work.
  if (spec_text_ != read_file(folder_.spec_file())) write_file(folder_.spec_file(), spec_text_);
  prepared_ = true;

  note_plan(record_, plan_);
  record_.total_steps = trainer_->total_steps();
  record_.sample_unit = trainer_->sample_unit();
  record_.peak_bytes = std::max(record_.peak_bytes, trainer_->held_bytes());
  snapshot_train_seconds_ = record_.train_seconds;
  log_.info({TY_TEXT("Training {0} on {1} with {2}, from step {3} to {4}."), record_.model, record_.dataset,
             joined(record_.device_names), record_.step, record_.total_steps});
}

void Runner::resume_from_snapshot() {
  const auto snapshot = load_good_snapshot(folder_.snapshots(), std::nullopt, {channel_.stop()}, result_.notices);
  for (const Text& notice : result_.notices) log_.warning(notice);
  if (snapshot) {
    trainer_->restore(snapshot->info.header.step, snapshot->state);
    saved_step_ = snapshot->info.header.step;
  }
  stand_at(record_, snapshot ? snapshot->info.header : SnapshotHeader());
}

void Runner::train() {
  watch_.emplace(plan_.devices.front());
  show(RunStatus::running);
  Pacer pacer(record_.total_steps, policy_.every_steps);
  const std::stop_token stop = channel_.stop();
  while (record_.step < record_.total_steps && !stop.stop_requested()) {
    if (channel_.told_to_pause()) {
      pause();
      continue;
    }
    advance(pacer);
    if (record_.step < record_.total_steps) snapshot_if_due();
    if (since_published_.seconds() >= kPublishSeconds) publish();
  }
  post_point();
  watch_->stop();
}

void Runner::advance(Pacer& pacer) {
  const int64_t steps = pacer.next(record_.step);
  const Stopwatch clock;
  const StepReport report = trainer_->advance(steps);
  const double seconds = clock.seconds();
  if (!std::isfinite(report.loss)) {
    throw Error(
        TY_TEXT(
            "Training diverged: the loss is not a finite number by step {0}. The snapshots before that are kept. Resume with a lower learning rate."),
        record_.step + report.steps);
  }
  // A validation's time says nothing about that of a step.
  if (report.validation.empty()) pacer.observe(report.steps, seconds);
  record_.step += report.steps;
  record_.samples += report.samples;
  record_.train_seconds += seconds;
  record_.metrics["loss"] = report.loss;
  for (const auto& [name, value] : report.validation) record_.metrics[name] = value;
  if (const int64_t end = trainer_->total_steps(); end < record_.total_steps) {
    log_.info({TY_TEXT("Training ends early, at step {0} of {1}."), end, record_.total_steps});
    record_.total_steps = end;
  }
  record_.peak_bytes = std::max(record_.peak_bytes, trainer_->held_bytes());
  if (sampler_.add(report, seconds)) post_point();
  if (since_logged_.seconds() >= kLogSeconds) {
    since_logged_ = {};
    log_.info({TY_TEXT("Step {0} of {1}, loss {2}."), record_.step, record_.total_steps, report.loss});
  }
}

void Runner::post_point() {
  std::optional<MetricPoint> point = sampler_.take();
  if (!point) return;
  point->step = record_.step;
  point->train_seconds = record_.train_seconds;
  point->held_bytes = trainer_->held_bytes();
  point->device_used_bytes = watch_->used_bytes();
  channel_.post(*point);
}

void Runner::pause() {
  snapshot_and_wait();
  log_.info({TY_TEXT("Paused at step {0}."), record_.step});
  show(RunStatus::paused);
  while (channel_.told_to_pause() && !channel_.stop().stop_requested()) {
    channel_.wait_in_pause();
    if (!channel_.take_snapshot_request()) continue;
    snapshot_and_wait();
    show(RunStatus::paused);
  }
  if (channel_.stop().stop_requested()) return;
  log_.info(TY_TEXT("Resumed."));
  show(RunStatus::running);
}

void Runner::stop_early() {
  if (const std::exception_ptr failure = snapshot_and_wait()) std::rethrow_exception(failure);
  record_.status = status_after_stop();
  log_.info({TY_TEXT("Stopped at step {0} of {1}. The run can be resumed."), record_.step, record_.total_steps});
}

void Runner::end_with(const std::exception_ptr& failure) {
  settle_snapshot();
  const bool cancelled = is_cancellation(failure);
  cancelled ? log_.info(TY_TEXT("Stopped. The run can be resumed.")) : log_.error(failure_text(failure));
  if (!prepared_ && before_.status == RunStatus::finished) {
    record_ = before_;
  } else if (cancelled) {
    record_.status = status_after_stop();
  } else {
    if (record_.status != RunStatus::finished) record_.status = RunStatus::failed;
    record_.problem = failure_text(failure);
  }
}

RunStatus Runner::status_after_stop() const {
  return channel_.told_to_stop() ? RunStatus::stopped : RunStatus::interrupted;
}

void Runner::show(RunStatus status, Text activity) {
  record_.status = status;
  record_.activity = std::move(activity);
  publish();
}

void Runner::publish() {
  since_published_ = {};
  channel_.post(record_);
  if (options_.listener) options_.listener(record_);
}

}  // namespace ty
