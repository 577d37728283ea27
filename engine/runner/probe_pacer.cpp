#include "engine/runner/probe_pacer.h"

#include <algorithm>
#include <cmath>

#include "engine/core/units.h"
#include "engine/family/quality_probe.h"

namespace ty {

Metrics ProbePacer::probe_if_due(Trainer& trainer, int64_t step, double seconds) {
  constexpr double kShareOfTime = 0.03;
  // This much more is spread over the whole run, so that one of a moment has a curve too.
  constexpr double kFreeSeconds = 0.04;
  constexpr int64_t kMostPoints = 50;
  auto* probe = dynamic_cast<QualityProbe*>(&trainer);
  if (probe == nullptr) return {};
  spare_seconds_ += kShareOfTime * seconds;
  const int64_t total = trainer.total_steps();
  if (last_step_ && std::abs(step - *last_step_) < total / kMostPoints && step < total) return {};
  const double free_seconds = kFreeSeconds * static_cast<double>(step) / static_cast<double>(total);
  if (last_seconds_.value_or(probe->probe_seconds()) > spare_seconds_ + free_seconds) return {};

  const Stopwatch clock;
  Metrics metrics = probe->probe_quality();
  last_seconds_ = clock.seconds();
  spare_seconds_ -= *last_seconds_;
  last_step_ = step;
  std::erase_if(metrics, [](const auto& metric) { return !std::isfinite(metric.second); });
  return metrics;
}

}  // namespace ty
