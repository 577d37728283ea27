#include "engine/runner/runner.h"

#include <algorithm>
#include <utility>

#include "engine/family/refit.h"
#include "engine/family/run_file.h"
#include "engine/runner/early_stopping.h"
#include "engine/runner/planner.h"
#include "engine/schema/common.pb.h"

namespace ty {
namespace {

constexpr double kLogSeconds = 10;

std::optional<double> first_loss_of(const RunFolder& folder) {
  Cursor start;
  std::vector<MetricPoint> curve;
  append_points(curve, folder.read_metrics(start));
  return curve.empty() ? std::nullopt : std::optional(curve.front().loss);
}

/// Keeps retention from taking the model that a run had finished with, when it is trained further. The snapshot at the
/// old end tells, even if the run was killed before it could say that it had finished.
void keep_finished_model(const RunFolder& folder, int64_t old_end) {
  for (const SnapshotInfo& snapshot : folder.readable_snapshots()) {
    if (snapshot.header.step == old_end) mark_finished(snapshot.path);
  }
}

}  // namespace

Runner::Runner(RunOwner& owner, RunRecord record, Plan plan, const RunContext& context)
    : owner_(owner),
      folder_(owner.folder()),
      plan_(std::move(plan)),
      context_(context),
      before_(std::move(record)),
      profile_(folder_.origin().profile),
      journal_(owner, before_, options_),
      sampler_(plan_.total_steps),
      guard_(first_loss_of(folder_)),
      backoff_(owner, plan_.spec, log_),
      snapshots_(folder_, plan_, journal_, *options_.snapshot_files, [this](Saver& saver) { write_snapshot(saver); }) {}

TrainResult Runner::run() {
  std::exception_ptr failure;
  try {
    prepare();
    for (bool ended = false; !ended;) {
      try {
        train();
        record_.step < record_.total_steps ? stop_early() : finish();
        ended = true;
      } catch (const Diverged& divergence) {
        if (record_.status == RunStatus::finished) throw;
        roll_back(divergence);
      }
    }
  } catch (const std::exception&) {
    if (group_) group_->ranks().give_up(std::current_exception());
    failure = diagnose(std::current_exception(), plan_, used_devices(), record_.folder, context_.runs);
    end_with(failure);
  }
  // Whoever sees the last status may take the device at once.
  end_trainer();
  final_state_.reset();
  gpu_uses_.clear();
  journal_.close();
  if (failure && !failure_is<Cancelled>(failure) && record_.status != RunStatus::stopped)
    std::rethrow_exception(failure);
  return std::move(journal_.result());
}

void Runner::prepare() {
  // Once the status has changed, a kill would leave no sign of where the run had finished.
  if (plan_.total_steps > before_.total_steps) keep_finished_model(folder_, before_.total_steps);
  record_.problem = {};
  record_.cannot_save = record_.waits_to_save = false;
  if (std::exchange(record_.weak, false)) record_.spared = true;
  journal_.show(RunStatus::running, TY_TEXT("Preparing"));
  journal_.notify(context_.notices);
  if (!plan_.notice.empty()) journal_.notify({plan_.notice});
  snapshots_.check_room();
  if (plan_.devices.front().is_gpu() && cuda_is_poisoned()) {
    throw DeviceFault(TY_TEXT("An earlier fault has left this process unable to use a GPU."));
  }
  for (const Device& device : plan_.devices) {
    if (context_.cluster == nullptr || gpu_uses_.empty()) gpu_uses_.emplace_back(device);
  }
  start_trainer();
  // Only now are the changes known to work.
  owner_.write_spec(run_file_text(plan_.spec));
  prepared_ = true;
  if (before_.status == RunStatus::interrupted && !before_.problem.empty() && !before_.cannot_save) {
    journal_.add_event(TY_TEXT("Resumed"), before_.problem);
  }
  log_.info({TY_TEXT("Training {0} on {1} with {2}, from step {3} to {4}."), record_.model, record_.dataset,
             counted_names(record_.device_names), record_.step, record_.total_steps});
  if (!plan_.arrangement.empty()) log_.info(plan_.arrangement);
  if (!plan_.staged)
    log_.info(TY_TEXT("The state is too large to stage, so training waits while a snapshot is written."));
}

void Runner::start_trainer(int64_t before) {
  const Progress progress{channel_.stop()};
  progress.throw_if_cancelled();
  const DatasetContents data = context_.data.own_data(progress);
  if (context_.cluster != nullptr) {
    group_.emplace(*context_.cluster, plan_, context_.data.workspace);
  } else if (plan_.ranks.size() > 1) {
    group_.emplace(context_.family, plan_, data, context_.data);
  }
  if (group_) watch_ranks();
  trainer_ = context_.family.make_trainer(
      plan_.spec, data,
      {plan_.devices.front(), log_, progress, group_ ? &group_->ranks() : nullptr, plan_.blocks, context_.data});
  progress.throw_if_cancelled();

  std::vector<Text> notices;
  const auto snapshot = load_good_snapshot(folder_, progress, notices, before);
  const fs::path place = folder_.snapshot_places().back();
  if (!snapshot && place != folder_.snapshots() && record_.step > 0) {
    notices.emplace_back(TY_TEXT("There is no snapshot in {0}, so the run starts from the beginning."), place);
  }
  journal_.notify(notices);
  snapshot ? trainer_->restore(snapshot->info.header.step, snapshot->state) : trainer_->begin();
  journal_.notify(trainer_->notices());
  stand_at(record_, snapshot ? snapshot->info.header : SnapshotHeader());

  note_plan(record_, plan_);
  start_step_ = record_.step;
  started_refitted_ = snapshot && has_refit(snapshot->state);
  was_sound_ = false;
  record_.total_steps = trainer_->total_steps();
  record_.sample_unit = trainer_->sample_unit();
  record_.peak_bytes = std::max(record_.peak_bytes, trainer_->held_bytes());
  snapshots_.restart(snapshot ? std::optional(record_.step) : std::nullopt);
  auto* staging = dynamic_cast<StagingTrainer*>(trainer_.get());
  if (plan_.staged && snapshots_.is_periodic() && staging != nullptr) staging->reserve_staging();
}

void Runner::watch_ranks() {
  RankWatch::Options watching{.timeout_seconds = hang_patience_seconds(plan_.spec),
                              .stop = channel_.stop(),
                              .snapshot_bytes = plan_.snapshot_bytes,
                              .is_saving = [this] { return snapshots_.saver().is_writing(); }};
  // This runs on the watch's thread while the training thread hangs, so it must not touch the record.
  const auto abandon = [this](const std::exception_ptr& failure) {
    const Text problem = failure_is<Cancelled>(failure) ? Text() : failure_text(failure);
    if (!problem.empty()) log_.error(problem);
    log_.warning(
        TY_TEXT("A rank still hangs, so its process is ended. The run can be resumed from its last snapshot."));
    channel_.post_last(channel_.told_to_stop() ? RunStatus::stopped : RunStatus::interrupted, problem);
    options_.abandon(failure);
  };
  if (options_.abandon) watching.abandon = abandon;
  group_->start_watch(std::move(watching));
}

void Runner::end_trainer() {
  if (group_) group_->dismiss();
  trainer_.reset();
  group_.reset();
}

void Runner::train() {
  watch_.emplace(plan_.devices.front());
  if (group_) group_->watch().begin_training();
  journal_.show(RunStatus::running);
  Pacer pacer(record_.total_steps, snapshots_.every_steps());
  const std::stop_token stop = channel_.stop();
  while (record_.step < record_.total_steps && !stop.stop_requested() && !record_.weak) {
    if (channel_.told_to_pause()) {
      pause();
      continue;
    }
    advance(pacer);
    if (const auto due = next_comparison_step(record_);
        due && *due <= record_.step && record_.step < record_.total_steps) {
      const Metrics metrics = interim_metrics();
      if (!stop.stop_requested())
        compare_with_sweep(journal_, metrics, MetricTable(context_.family.metrics()), context_.runs);
    }
    if (record_.step < record_.total_steps) snapshots_.take_if_due(guard_.suspicious());
    journal_.publish_if_due();
  }
  post_point();
  watch_->stop();
}

void Runner::advance(Pacer& pacer) {
  int64_t steps = pacer.next(record_.step);
  if (const auto due = next_comparison_step(record_); due > record_.step) steps = std::min(steps, *due - record_.step);
  const Stopwatch clock;
  StepReport report = trainer_->advance(steps);
  const double seconds = clock.seconds();
  if (group_) group_->watch().note_call(seconds);
  const LossGuard::Verdict verdict = guard_.classify(report.loss);
  if (verdict == LossGuard::Verdict::not_finite) {
    throw Diverged(TY_TEXT("The loss is not a finite number by step {0}."), record_.step + report.steps);
  }
  if (plan_.spec.settings.as<proto::CommonSettings>().divergence_retries() == 0) {
    guard_.forget_suspicion();
  } else if (verdict == LossGuard::Verdict::exploded) {
    throw Diverged(TY_TEXT("The loss has exploded to {0} by step {1}."), report.loss, record_.step + report.steps);
  }
  was_sound_ = was_sound_ || verdict == LossGuard::Verdict::sound;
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
  // Reading a model that ranks share may make them merge, and the training would then depend on the clock.
  if (!group_ && !guard_.suspicious()) report.validation.merge(probes_.probe_if_due(*trainer_, record_.step, seconds));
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

void Runner::write_snapshot(Saver& saver) {
  post_point();
  journal_.publish();
  SnapshotHeader header{.step = record_.step,
                        .samples = record_.samples,
                        .train_seconds = record_.train_seconds,
                        .metrics = record_.metrics,
                        .spec = run_file_text(plan_.spec),
                        .profile = profile_};
  if (final_state_) return saver.write_behind(std::move(header), [state = *final_state_] { return state; });
  plan_.staged ? saver.write_behind(std::move(header), stage_state(*trainer_))
               : saver.write_now(header, stream_state(*trainer_));
}

void Runner::pause() {
  const auto save = [this] {
    record_.activity = TY_TEXT("Saving a snapshot");
    snapshots_.start();
    snapshots_.settle();
    journal_.show(RunStatus::paused);
  };
  save();
  log_.info({TY_TEXT("Paused at step {0}."), record_.step});
  while (channel_.told_to_pause() && !channel_.stop().stop_requested()) {
    channel_.wait_a_moment();
    if (group_) group_->ranks().throw_if_broken();
    if (channel_.take_snapshot_request() || snapshots_.saver().retry_due()) save();
    // Its memory cannot be freed for the other runs' sake while this one holds on. It has its snapshot.
    if (plan_.devices.front().is_gpu() && cuda_is_poisoned()) {
      log_.warning(TY_TEXT("Another run's GPU fault ends this pause."));
      throw Cancelled();
    }
  }
  if (channel_.stop().stop_requested()) return;
  log_.info(TY_TEXT("Resumed."));
  journal_.show(RunStatus::running);
}

Metrics Runner::interim_metrics() {
  Metrics metrics = record_.metrics;
  // A state that is too large to stage has no room beside the trainer's.
  if (record_.sweep.metric == "loss" || !plan_.staged) return metrics;
  journal_.show(RunStatus::running, TY_TEXT("Evaluating"));
  snapshots_.settle();
  State state = trainer_->state();
  require_finite(state);
  try {
    const std::unique_ptr<Model> model = context_.family.open_model(plan_.spec, std::move(state), context_.data);
    const Evaluation found = model->evaluate({}, context_.family.evaluation_options(), {channel_.stop()});
    for (const auto& [name, value] : found.metrics) metrics[name] = value;
  } catch (const Cancelled&) {
    return {};
  } catch (const Error& failure) {
    if (is_gpu_fault(std::current_exception(), used_devices())) throw;
    log_.warning({TY_TEXT("The run cannot be judged against the others of its sweep, and goes on. {0}"), failure});
    metrics.clear();
  }
  journal_.show(RunStatus::running);
  return metrics;
}

void Runner::stop_early() {
  record_.activity = TY_TEXT("Saving a snapshot");
  snapshots_.start();
  snapshots_.wait_until_saved();
  record_.status = journal_.status_after_stop();
  log_.info({TY_TEXT("Stopped at step {0} of {1}. The run can be resumed."), record_.step, record_.total_steps});
}

void Runner::finish() {
  journal_.show(RunStatus::running, TY_TEXT("Saving and evaluating"));
  journal_.notify(trainer_->notices());
  // First, so that host memory never holds two copies.
  snapshots_.settle();
  const bool refits = is_to_be_refitted(context_.family, plan_.spec);
  // A run that had come to its end before keeps its snapshot, unless that lacks a refit or has one that is not wanted.
  const bool is_saved = start_step_ == record_.step && started_refitted_ == asks_for_refit(plan_.spec);
  if (start_step_ == record_.step && !is_saved) snapshots_.restart(std::nullopt);
  if (plan_.staged && (!refits || !is_saved)) {
    final_state_ = trainer_->state();
    require_finite(*final_state_);
    if (refits) add_refit();
    snapshots_.start();
  } else {
    if (refits && !plan_.staged)
      journal_.notify({TY_TEXT("The model is too large to hold twice, so it is not refitted on what was held out.")});
    snapshots_.start();
    snapshots_.wait_until_saved();
    final_state_ = load_snapshot(snapshot_at(folder_.all_snapshots(), record_.step).path).state;
  }
  const std::unique_ptr<Model> model = context_.family.open_model(plan_.spec, *final_state_, context_.data);
  const Progress progress{channel_.stop()};
  auto evaluation = std::async(std::launch::async,
                               [&] { return model->evaluate({}, context_.family.evaluation_options(), progress); });
  auto exporting = std::async(std::launch::async, [&] {
    if (options_.export_to.empty()) return;
    ExportResult& exported = journal_.result().exported;
    exported = model->export_to(options_.export_to, options_.export_options, progress);
    for (const fs::path& file : exported.files) log_.info({TY_TEXT("Exported {0}."), file});
    for (const Text& notice : exported.notices) log_.warning(notice);
  });
  end_trainer();

  snapshots_.wait_until_saved();
  note_evaluation(evaluation);
  record_.status = RunStatus::finished;
  exporting.get();
  log_.info({TY_TEXT("Finished after {0} of training."), format_seconds(record_.train_seconds)});
}

void Runner::add_refit() {
  end_trainer();
  const TrainerContext alone{.device = plan_.devices.front(),
                             .progress = {channel_.stop()},
                             .blocks = plan_.ranks.size() > 1 ? 0 : plan_.blocks,
                             .data = context_.data};
  try {
    const State added = refit(context_.family, plan_.spec, *final_state_, context_.data.own_data({}), alone);
    require_finite(added);
    final_state_->insert(final_state_->end(), added.begin(), added.end());
  } catch (const std::exception&) {
    // The trained model has yet to be saved, and is worth more.
    journal_.notify({{TY_TEXT("The model could not be refitted on what was held out. {0}"),
                      failure_text(std::current_exception())}});
  }
}

void Runner::note_evaluation(std::future<Evaluation>& evaluation) {
  Evaluation found;
  try {
    found = evaluation.get();
  } catch (const Cancelled&) {
    throw;
  } catch (const std::exception&) {
    if (is_gpu_fault(std::current_exception(), used_devices())) throw;
    record_.problem = {TY_TEXT("The model was trained, but could not be evaluated. {0}"),
                       failure_text(std::current_exception())};
    found.notices = {record_.problem};
  }
  for (const auto& [name, value] : found.metrics) {
    record_.metrics[name] = value;
    log_.info({Pattern{"{0}: {1}"}, name, value});
  }
  record_.score = found.score;
  if (found.score) log_.info(found.score->verdict);
  journal_.notify(found.notices);
  found.notices = journal_.result().notices;
  try {
    context_.keep_results(record_.step, found);
  } catch (const WriteError& failure) {
    log_.warning({TY_TEXT("The detailed results were not saved. Evaluate the run to see them. {0}"), failure});
  }
}

void Runner::roll_back(const Diverged& failure) {
  snapshots_.settle_quietly();
  const std::string rate = backoff_.next_rate(failure);
  // A retry that never has a sound loss shows that the snapshot itself had gone wrong.
  const std::vector<SnapshotInfo> snapshots = folder_.all_snapshots();
  const bool spoilt = backoff_.retries() > 1 && !was_sound_ && !snapshots.empty() && snapshots.front().ok &&
                      snapshots.front().header.step < start_step_;
  const int64_t before = spoilt ? start_step_ : record_.step + 1;
  journal_.show(RunStatus::running, TY_TEXT("Rolling back"));
  final_state_.reset();
  end_trainer();
  sampler_ = CurveSampler(plan_.total_steps);
  guard_.forget_suspicion();
  backoff_.set_rate(rate);
  start_trainer(before);
  try {
    if (const Text notice = spoilt ? set_aside_snapshots(folder_, record_.step) : Text(); !notice.empty())
      log_.warning(notice);
  } catch (const WriteError& stuck) {
    log_.warning(stuck.text());
  }
  const Text story{TY_TEXT("{0} The run went back to step {1}, and goes on with a learning rate of {2}."), failure,
                   record_.step, rate};
  journal_.add_event({TY_TEXT("Rolled back, rate {0}"), rate}, story);
  journal_.result().notices.push_back(story);
  log_.warning(story);
}

void Runner::end_with(const std::exception_ptr& failure) {
  snapshots_.settle_quietly();
  const bool cancelled = failure_is<Cancelled>(failure);
  cancelled ? log_.info(TY_TEXT("Stopped. The run can be resumed.")) : log_.error(failure_text(failure));
  if (!prepared_ && before_.status == RunStatus::finished) {
    record_ = before_;
  } else if (cancelled) {
    record_.status = journal_.status_after_stop();
  } else {
    if (record_.status != RunStatus::finished) {
      record_.status = failure_is<DeviceFault>(failure) || failure_is<RankLost>(failure) ? journal_.status_after_stop()
                                                                                         : RunStatus::failed;
    }
    record_.problem = failure_text(failure);
  }
}

}  // namespace ty
