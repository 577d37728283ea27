#include "engine/run/runner.h"

#include "engine/family/run_file.h"
#include "engine/run/planner.h"
#include "engine/schema/common.pb.h"

namespace ty {
namespace {

constexpr double kPublishSeconds = 0.2;
constexpr double kLogSeconds = 10;

std::optional<double> first_loss_of(const RunFolder& folder) {
  Cursor start;
  std::vector<MetricPoint> curve;
  append_points(curve, folder.read_metrics(start));
  return curve.empty() ? std::nullopt : std::optional(curve.front().loss);
}

}  // namespace

Runner::Runner(RunOwner& owner, RunRecord record, Plan plan, const RunSetting& setting)
    : owner_(owner),
      folder_(owner.folder()),
      plan_(std::move(plan)),
      setting_(setting),
      before_(std::move(record)),
      policy_(snapshot_policy(plan_.spec)),
      profile_(folder_.origin().profile),
      spec_text_(run_file_text(plan_.spec)),
      result_{before_},
      log_(owner.log_file(), options_.echo_log),
      channel_(owner, log_, options_.interrupt),
      sampler_(plan_.total_steps),
      guard_(first_loss_of(folder_)),
      saver_(folder_, policy_.keep, *options_.snapshot_files, log_) {}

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
    if (crew_) crew_->ranks().give_up(std::current_exception());
    failure = diagnose(std::current_exception());
    end_with(failure);
  }
  // Whoever sees the last status may take the device at once.
  end_trainer();
  final_state_.reset();
  gpu_uses_.clear();
  record_.activity = {};
  record_.waits_to_save = false;
  channel_.close(record_);
  if (options_.listener) options_.listener(record_);
  if (failure && !failure_is<Cancelled>(failure) && record_.status != RunStatus::stopped)
    std::rethrow_exception(failure);
  return std::move(result_);
}

void Runner::prepare() {
  // Once the status has changed, a kill would leave no sign of where the run had finished.
  keep_finished_model();
  record_.problem = {};
  record_.cannot_save = record_.waits_to_save = false;
  if (std::exchange(record_.weak, false)) record_.spared = true;
  show(RunStatus::running, TY_TEXT("Preparing"));
  tell(setting_.notices);
  if (!plan_.notice.empty()) tell({plan_.notice});
  check_room_for_snapshots();
  if (plan_.devices.front().is_gpu() && cuda_is_poisoned()) {
    throw DeviceFault(TY_TEXT("An earlier fault has left this process unable to use a GPU."));
  }
  for (const Device& device : plan_.devices) {
    if (setting_.cluster == nullptr || gpu_uses_.empty()) gpu_uses_.emplace_back(device);
  }
  start_trainer();
  // Only now are the changes known to work.
  owner_.write_spec(spec_text_);
  prepared_ = true;
  if (before_.status == RunStatus::interrupted && !before_.problem.empty() && !before_.cannot_save) {
    record_.events.push_back({record_.step, record_.train_seconds, TY_TEXT("Resumed"), before_.problem});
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
  const DatasetContents data = setting_.data.own_data(progress);
  if (setting_.cluster != nullptr) {
    crew_.emplace(*setting_.cluster, plan_, setting_.data.workspace);
  } else if (plan_.ranks.size() > 1) {
    crew_.emplace(setting_.family, plan_, data, setting_.data);
  }
  if (crew_) watch_ranks();
  trainer_ = setting_.family.make_trainer(
      plan_.spec, data,
      {plan_.devices.front(), log_, progress, crew_ ? &crew_->ranks() : nullptr, plan_.blocks, setting_.data});
  progress.throw_if_cancelled();

  std::vector<Text> notices;
  const auto snapshot = load_good_snapshot(folder_, progress, notices, before);
  const fs::path place = folder_.snapshot_places().back();
  if (!snapshot && place != folder_.snapshots() && record_.step > 0) {
    notices.emplace_back(TY_TEXT("There is no snapshot in {0}, so the run starts from the beginning."), place);
  }
  tell(notices);
  snapshot ? trainer_->restore(snapshot->info.header.step, snapshot->state) : trainer_->begin();
  tell(trainer_->notices());
  saver_.set_saved_step(snapshot ? std::optional(snapshot->info.header.step) : std::nullopt);
  stand_at(record_, snapshot ? snapshot->info.header : SnapshotHeader());

  note_plan(record_, plan_);
  start_step_ = record_.step;
  was_sound_ = false;
  record_.total_steps = trainer_->total_steps();
  record_.sample_unit = trainer_->sample_unit();
  record_.peak_bytes = std::max(record_.peak_bytes, trainer_->held_bytes());
  snapshot_train_seconds_ = record_.train_seconds;
  // The plan's time is rough, hence the margin.
  const bool periodic = (policy_.every_steps > 0 && policy_.every_steps < record_.total_steps) ||
                        (policy_.every_seconds > 0 && policy_.every_seconds < 3 * plan_.seconds);
  auto* staging = dynamic_cast<StagingTrainer*>(trainer_.get());
  if (plan_.staged && periodic && staging != nullptr) staging->reserve_staging();
}

void Runner::tell(const std::vector<Text>& notices) {
  for (const Text& notice : notices) {
    if (std::ranges::count(result_.notices, notice) > 0) continue;
    log_.warning(notice);
    result_.notices.push_back(notice);
  }
}

void Runner::end_trainer() {
  if (crew_) crew_->dismiss();
  trainer_.reset();
  crew_.reset();
}

void Runner::train() {
  watch_.emplace(plan_.devices.front());
  if (crew_) crew_->watch().begin_training();
  show(RunStatus::running);
  Pacer pacer(record_.total_steps, policy_.every_steps);
  const std::stop_token stop = channel_.stop();
  while (record_.step < record_.total_steps && !stop.stop_requested() && !record_.weak) {
    if (channel_.told_to_pause()) {
      pause();
      continue;
    }
    advance(pacer);
    judge_if_due();
    if (record_.step < record_.total_steps) snapshot_if_due();
    if (since_published_.seconds() >= kPublishSeconds) publish();
  }
  post_point();
  watch_->stop();
}

void Runner::advance(Pacer& pacer) {
  int64_t steps = pacer.next(record_.step);
  if (const auto due = next_judgement(record_); due > record_.step) steps = std::min(steps, *due - record_.step);
  const Stopwatch clock;
  const StepReport report = trainer_->advance(steps);
  const double seconds = clock.seconds();
  if (crew_) crew_->watch().note_call(seconds);
  const LossGuard::Verdict verdict = guard_.judge(report.loss);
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
  const auto save = [this] {
    record_.activity = TY_TEXT("Saving a snapshot");
    start_snapshot();
    settle_snapshot();
    show(RunStatus::paused);
  };
  save();
  log_.info({TY_TEXT("Paused at step {0}."), record_.step});
  while (channel_.told_to_pause() && !channel_.stop().stop_requested()) {
    channel_.wait_a_moment();
    if (crew_) crew_->ranks().throw_if_broken();
    if (channel_.take_snapshot_request() || saver_.retry_due()) save();
    // Its memory cannot be freed for the other runs' sake while this one holds on. It has its snapshot.
    if (plan_.devices.front().is_gpu() && cuda_is_poisoned()) {
      log_.warning(TY_TEXT("Another run's GPU fault ends this pause."));
      throw Cancelled();
    }
  }
  if (channel_.stop().stop_requested()) return;
  log_.info(TY_TEXT("Resumed."));
  show(RunStatus::running);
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
