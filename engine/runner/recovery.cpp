#include "engine/runner/recovery.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/device/faults.h"
#include "engine/family/run_file.h"
#include "engine/runner/resources.h"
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

}  // namespace

std::string RateBackoff::next_rate(const Diverged& failure) {
  const std::optional<std::string> rate = lower_rate(spec_.settings);
  if (rate && retries_ < spec_.settings.as<proto::CommonSettings>().divergence_retries()) {
    if (retries_++ == 0) first_rate_ = *spec_.settings.get(kRateKey);
    return *rate;
  }
  if (retries_ == 0) {
    throw Diverged(
        TY_TEXT("Training diverged. {0} The snapshots before that are kept. Resume with a lower learning rate."),
        failure);
  }
  const std::string lowest = *spec_.settings.get(kRateKey);
  // The rate was not the cause, so whoever mends the cause should not be left with a tiny one.
  set_rate(first_rate_);
  throw Diverged(
      TY_TEXT(
          "Training diverged {0} times, with learning rates down to {1}. {2} The snapshots before that are kept. Look for extreme values in the data, or resume with a still lower rate."),
      retries_ + 1, lowest, failure);
}

void RateBackoff::set_rate(const std::string& rate) {
  spec_.settings.set(kRateKey, rate);
  try {
    owner_.write_spec(run_file_text(spec_));
  } catch (const WriteError& failure) {
    log_.warning({TY_TEXT("The run's progress cannot be recorded. {0}"), failure});
  }
}

bool is_gpu_fault(const std::exception_ptr& failure, std::span<const Device> used) {
  return failure_is<DeviceError>(failure) && std::ranges::any_of(used, has_faulted);
}

std::exception_ptr diagnose(const std::exception_ptr& failure, const Plan& plan, std::span<const Device> used,
                            const fs::path& folder, const std::function<std::vector<RunRecord>()>& runs) {
  if (failure_is<DeviceFault>(failure)) {
    note_fault(plan.devices.front());
  } else if (failure_is<OutOfDeviceMemory>(failure)) {
    const auto free_bytes = [](const Device& gpu) { return read_telemetry(gpu).free_bytes.value_or(INT64_MAX); };
    const Device& device = *std::ranges::min_element(plan.devices, {}, free_bytes);
    const Telemetry reading = read_telemetry(device);
    std::vector<RunRecord> others = runs();
    std::erase_if(others, [&](const RunRecord& run) {
      return (run.status != RunStatus::running && run.status != RunStatus::paused) || run.folder == folder ||
             std::ranges::count(run.devices, device.id()) == 0;
    });
    if (const Text holders = memory_holders(reading, others); !holders.empty()) {
      return std::make_exception_ptr(OutOfDeviceMemory(Pattern{"{0} {1}"}, failure_text(failure), holders));
    }
  } else if (is_gpu_fault(failure, used)) {
    return std::make_exception_ptr(DeviceFault(failure_text(failure)));
  }
  return failure;
}

}  // namespace ty
