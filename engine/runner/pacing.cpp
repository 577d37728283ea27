#include "engine/runner/pacing.h"

#include <algorithm>

namespace ty {
namespace {

constexpr double kCallSeconds = 0.035;
constexpr double kMostGrowth = 8;
constexpr int64_t kFewestPoints = 100;
/// A point is due after this share of the steps, or after kPointSeconds.
constexpr int64_t kPointsByStep = 2000;
constexpr double kPointSeconds = 1;

}  // namespace

Pacer::Pacer(int64_t total_steps, int64_t snapshot_every_steps)
    : total_steps_(total_steps), snapshot_every_steps_(snapshot_every_steps) {}

int64_t Pacer::next(int64_t step) const {
  const int64_t steps = std::min(steps_, total_steps_ - step);
  return snapshot_every_steps_ > 0 ? std::min(steps, snapshot_every_steps_ - step % snapshot_every_steps_) : steps;
}

void Pacer::observe(int64_t steps, double seconds) {
  // A call that was cut short is mostly overhead, and says little about a whole one.
  if (steps < steps_ && seconds < kCallSeconds) return;
  const double wanted = static_cast<double>(steps) * std::min(kCallSeconds / std::max(seconds, 1e-9), kMostGrowth);
  const auto most = static_cast<double>(total_steps_) / kFewestPoints;
  steps_ = std::max<int64_t>(1, static_cast<int64_t>(std::min(wanted + 0.5, most)));
}

bool CurveSampler::add(const StepReport& report, double seconds) {
  sum_.steps += report.steps;
  sum_.samples += report.samples;
  sum_.loss += report.loss * static_cast<double>(report.steps);
  seconds_ += seconds;
  sum_.validation = report.validation;
  return first_ || !report.validation.empty() || sum_.steps >= total_steps_ / kPointsByStep ||
         seconds_ >= kPointSeconds;
}

std::optional<MetricPoint> CurveSampler::take() {
  if (sum_.steps == 0) return std::nullopt;
  MetricPoint point{.loss = sum_.loss / static_cast<double>(sum_.steps),
                    .samples_per_second = static_cast<double>(sum_.samples) / std::max(seconds_, 1e-9),
                    .validation = sum_.validation};
  first_ = false;
  sum_ = {};
  seconds_ = 0;
  return point;
}

}  // namespace ty
