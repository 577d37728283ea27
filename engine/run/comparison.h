#pragma once

// Runs side by side: where their settings differ, and which scores best.

#include <map>
#include <string>
#include <vector>

#include "engine/family/metrics.h"
#include "engine/family/spec.h"
#include "engine/workspace/run_folder.h"

namespace ty {

/// Everything that decides a run's result, by key: also "model", "data", "data_fingerprint", "seed" and "import.KEY".
using FlatSpec = std::map<std::string, std::string>;
FlatSpec flattened(const RunSpec& spec);

struct ComparedRun {
  RunRecord record;
  FlatSpec settings;

  /// Empty if it has no such setting.
  std::string setting(const std::string& key) const;
};

struct Spread {
  double mean = 0;
  double deviation = 0;  ///< The sample's standard deviation; 0 for one value.
  int64_t count = 0;
};

Spread spread_of(const std::vector<double>& values);

/// Runs that differ in nothing but their seeds.
struct SeedGroup {
  std::vector<size_t> runs;  ///< Places in Comparison::runs.
  /// Over those that have finished.
  std::map<std::string, Spread> metrics;
};

struct Comparison {
  /// The finished ones first, and the best first among those and among the rest.
  std::vector<ComparedRun> runs;
  std::vector<SeedGroup> groups;       ///< The best mean first.
  std::vector<std::string> differing;  ///< The keys whose values are not the same in all.
  std::vector<std::string> metrics;    ///< That any of them has.
  std::string metric;                  ///< That ranks them.
  bool lower_is_better = false;
  std::string sweep;  ///< If they all belong to one.
};

/// With no metric, it takes their sweep's or the main one. Throws InputError for a metric that none of them has.
Comparison compare_runs(std::vector<ComparedRun> runs, const MetricTable& declared, std::string_view metric = {});

}  // namespace ty
