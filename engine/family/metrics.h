#pragma once

// Each family declares the metrics that it reports. Rankings, sweeps and labels all follow from these declarations.

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.h"
#include "engine/workspace/run_folder.h"

namespace ty {

enum class MetricGoal { maximize, minimize };
enum class MetricFormat { number, percentage, integer };

struct MetricInfo {
  /// A * stands for any text, so "micro_f1_at_*" declares "micro_f1_at_10". A plain key counts first, then the first
  /// that fits.
  std::string key;
  Text label;  ///< If it is empty, the key is shown.
  MetricGoal goal = MetricGoal::maximize;
  /// Of the metrics that a run has, the one with the highest priority is its primary one. One with 0 never is.
  /// Runs of different families can be compared, so all families share one scale.
  int priority = 0;
  MetricFormat format = MetricFormat::number;
};

inline std::string validation_key(const std::string& key) { return "validation_" + key; }

/// The metrics that several families report.
namespace common_metrics {
MetricInfo validation_loss();
MetricInfo accuracy();
MetricInfo micro_f1();
MetricInfo rmse();
MetricInfo mae();
MetricInfo r2();
MetricInfo auc();
/// A run that is scored on a test split reports its primary metric on the validation rows too, under this key.
MetricInfo on_validation(const MetricInfo& metric);
}  // namespace common_metrics

/// The metrics of some families, and "loss": the training loss, which every run has.
class MetricTable {
 public:
  explicit MetricTable(std::vector<MetricInfo> declared);

  bool declares(const std::string& key) const { return declaration_of(key) != nullptr; }
  /// The result has that very key, and a label. A metric that no family declares is taken to be maximized.
  MetricInfo find(const std::string& key) const;
  bool lower_is_better(const std::string& key) const { return find(key).goal == MetricGoal::minimize; }
  /// Returns the key of the primary metric among these, or "loss" if none of them can be primary.
  std::string primary(const Metrics& metrics) const;
  /// Returns the key by which to choose among runs: the primary metric, on validation if it was also measured there.
  std::string for_choosing(const Metrics& metrics) const;

 private:
  const MetricInfo* declaration_of(const std::string& key) const;

  std::vector<MetricInfo> declared_;
};

}  // namespace ty
