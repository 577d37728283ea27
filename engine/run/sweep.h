#pragma once

// A search over settings: one run for each point.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/family/metrics.h"
#include "engine/run/queue.h"

namespace ty {

inline constexpr int64_t kMostSweepRuns = 1000;

struct SweepRequest {
  std::string name;  ///< Empty for a free one.
  /// "key=a,b,c", or a range: "key=low..high" or "key=low..high:log". The key is a setting, or "seed".
  std::vector<std::string> axes;
  /// 0 for the whole grid. Otherwise this many points are drawn, and each is trained with every seed of the list.
  int64_t trials = 0;
  std::string metric;
  bool stops_weak = false;
};

struct SweepPoints {
  std::vector<std::string> keys;
  /// For each run, the values beside the keys. The draws follow from the spec's seed.
  std::vector<std::vector<std::string>> values;

  RunSpec spec_at(const RunSpec& base, size_t point) const;
  /// "dim=8, seed=2"
  std::string label_at(size_t point) const;
};

/// Throws InputError for an axis or a value that is wrong, and for too many runs.
SweepPoints sweep_points(const RunSpec& base, const SweepRequest& request);

struct CreatedSweep {
  std::string name;
  std::vector<QueuedRun> runs;
  std::vector<Text> refusals;  ///< Of the points that got no run.
};

/// The step after which a run of a sweep that stops weak ones is judged next. Nothing if it is not judged again.
std::optional<int64_t> next_judgement(const RunRecord& run);

/// If the run's latest interim score is worse than the median of enough others of its sweep, that median.
std::optional<double> beaten_by(const RunRecord& run, const MetricInfo& metric, const std::vector<RunRecord>& all);

}  // namespace ty
