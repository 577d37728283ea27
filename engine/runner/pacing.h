#pragma once

// How a run's steps are grouped into calls of the trainer, and those into the points of its curve.

#include <cstdint>
#include <optional>

#include "engine/family/family.h"

namespace ty {

/// A call should be long enough to keep a GPU busy, and short enough for a stop to feel immediate.
class Pacer {
 public:
  Pacer(int64_t total_steps, int64_t snapshot_every_steps);

  /// How many steps to take from `step`. It never passes a snapshot's step or the end.
  int64_t next(int64_t step) const;
  /// `steps` are those that were taken. A slow call, as the first may be, holds back only the next few.
  void observe(int64_t steps, double seconds);

 private:
  int64_t total_steps_;
  int64_t snapshot_every_steps_;
  int64_t steps_ = 1;
};

/// Averages calls, so that a long run's curve stays small. The first call is always a point, and so is a validation.
class CurveSampler {
 public:
  explicit CurveSampler(int64_t total_steps) : total_steps_(total_steps) {}

  /// Returns whether a point is due.
  bool add(const StepReport& report, double seconds);
  /// The loss and the speed since the last point. Nothing if there were no calls.
  std::optional<MetricPoint> take();

 private:
  int64_t total_steps_;
  bool first_ = true;
  StepReport sum_;
  double seconds_ = 0;
};

}  // namespace ty
