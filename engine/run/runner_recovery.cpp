// What the Runner does when training diverges or fails.

#include <fmt/format.h>

#include "engine/family/run_file.h"
#include "engine/run/planner.h"
#include "engine/run/runner.h"
#include "engine/schema/common.pb.h"
#include "engine/schema/values.h"

namespace ty {
namespace {

constexpr std::string_view kRateKey = "learning_rate";
constexpr double kRateCut = 4;

/// Nothing if the model has no rate, or it can go no lower.
std::optional<std::string> lower_rate(const Settings& settings) {
  const auto field = std::ranges::find(settings.fields(), kRateKey, &Field::key);
  if (field == settings.fields().end()) return std::nullopt;
  const double rate = parse_real(settings.get(kRateKey).value_or("")).value_or(0);
  const double lower = std::max(rate / kRateCut, field->min.value_or(0));
  return lower < rate ? std::optional(fmt::format("{}", lower)) : std::nullopt;
}

void settle_quietly(Saver& saver, const Log& log) {
  try {
    saver.settle();
  } catch (const Error& failure) {
    log.warning(failure.text());
  }
}

}  // namespace

void Runner::set_rate(const std::string& rate) {
  plan_.spec.settings.set(kRateKey, rate);
  spec_text_ = run_file_text(plan_.spec);
  try {
    owner_.write_spec(spec_text_);
  } catch (const WriteError& failure) {
    log_.warning({TY_TEXT("The run's progress cannot be recorded. {0}"), failure});
  }
}

void Runner::roll_back(const Diverged& failure) {
  settle_quietly(saver_, log_);
  const std::optional<std::string> rate = lower_rate(plan_.spec.settings);
  if (!rate || retries_ >= plan_.spec.settings.as<proto::CommonSettings>().divergence_retries()) {
    if (retries_ == 0) {
      throw Diverged(
          TY_TEXT("Training diverged. {0} The snapshots before that are kept. Resume with a lower learning rate."),
          failure);
    }
    const std::string lowest = *plan_.spec.settings.get(kRateKey);
    // The rate was not the cause, so whoever mends the cause should not be left with a tiny one.
    set_rate(*first_rate_);
    throw Diverged(
        TY_TEXT(
            "Training diverged {0} times, with learning rates down to {1}. {2} The snapshots before that are kept. Look for extreme values in the data, or resume with a still lower rate."),
        retries_ + 1, lowest, failure);
  }
  // A retry that never has a sound loss shows that the snapshot itself had gone wrong.
  const std::vector<SnapshotInfo> snapshots = folder_.all_snapshots();
  const bool spoilt = retries_ > 0 && !was_sound_ && !snapshots.empty() && snapshots.front().ok &&
                      snapshots.front().header.step < start_step_;
  const int64_t before = spoilt ? start_step_ : record_.step + 1;
  if (retries_++ == 0) first_rate_ = plan_.spec.settings.get(kRateKey);
  show(RunStatus::running, TY_TEXT("Rolling back"));
  final_state_.reset();
  end_trainer();
  sampler_ = CurveSampler(plan_.total_steps);
  guard_.forget_suspicion();
  set_rate(*rate);
  start_trainer(before);
  try {
    if (const Text notice = spoilt ? set_aside_snapshots(folder_, record_.step) : Text(); !notice.empty())
      log_.warning(notice);
  } catch (const WriteError& stuck) {
    log_.warning(stuck.text());
  }
  const Text story{TY_TEXT("{0} The run went back to step {1}, and goes on with a learning rate of {2}."), failure,
                   record_.step, *rate};
  record_.events.push_back({record_.step, record_.train_seconds, {TY_TEXT("Rolled back, rate {0}"), *rate}, story});
  result_.notices.push_back(story);
  log_.warning(story);
}

std::exception_ptr Runner::diagnose(const std::exception_ptr& failure) {
  if (failure_is<DeviceFault>(failure)) {
    note_fault(plan_.devices.front());
  } else if (failure_is<OutOfDeviceMemory>(failure)) {
    const auto free_bytes = [](const Device& gpu) { return read_telemetry(gpu).free_bytes.value_or(INT64_MAX); };
    const Device& device = *std::ranges::min_element(plan_.devices, {}, free_bytes);
    const Telemetry reading = read_telemetry(device);
    std::vector<RunRecord> others = setting_.runs();
    std::erase_if(others, [&](const RunRecord& run) {
      return (run.status != RunStatus::running && run.status != RunStatus::paused) || run.folder == record_.folder ||
             std::ranges::count(run.devices, device.id()) == 0;
    });
    if (const Text holders = memory_holders(reading, others); !holders.empty()) {
      return std::make_exception_ptr(OutOfDeviceMemory(Pattern{"{0} {1}"}, failure_text(failure), holders));
    }
  } else if (failure_is<DeviceError>(failure) && any_gpu_has_faulted()) {
    // cuDNN and cuBLAS report a fault in words of their own.
    return std::make_exception_ptr(DeviceFault(failure_text(failure)));
  }
  return failure;
}

bool Runner::any_gpu_has_faulted() const {
  return std::ranges::any_of(std::span(plan_.devices).first(gpu_uses_.size()), has_faulted);
}

void Runner::end_with(const std::exception_ptr& failure) {
  settle_quietly(saver_, log_);
  const bool cancelled = failure_is<Cancelled>(failure);
  cancelled ? log_.info(TY_TEXT("Stopped. The run can be resumed.")) : log_.error(failure_text(failure));
  if (!prepared_ && before_.status == RunStatus::finished) {
    record_ = before_;
  } else if (cancelled) {
    record_.status = status_after_stop();
  } else {
    if (record_.status != RunStatus::finished) {
      record_.status =
          failure_is<DeviceFault>(failure) || failure_is<RankLost>(failure) ? status_after_stop() : RunStatus::failed;
    }
    record_.problem = failure_text(failure);
  }
}

void Runner::watch_ranks() {
  RankWatch::Terms terms{.timeout_seconds = hang_patience_seconds(plan_.spec),
                         .stop = channel_.stop(),
                         .snapshot_bytes = plan_.snapshot_bytes,
                         .is_saving = [this] { return saver_.is_writing(); }};
  if (options_.abandon) terms.abandon = [this](const std::exception_ptr& failure) { abandon(failure); };
  crew_->start_watch(std::move(terms));
}

void Runner::abandon(const std::exception_ptr& failure) {
  const Text problem = failure_is<Cancelled>(failure) ? Text() : failure_text(failure);
  if (!problem.empty()) log_.error(problem);
  log_.warning(TY_TEXT("A rank still hangs, so its process is ended. The run can be resumed from its last snapshot."));
  channel_.post_last(channel_.told_to_stop() ? RunStatus::stopped : RunStatus::interrupted, problem);
  options_.abandon(failure);
}

RunStatus Runner::status_after_stop() const {
  return channel_.told_to_stop() || record_.weak ? RunStatus::stopped : RunStatus::interrupted;
}

}  // namespace ty
