#include "engine/family/metrics.h"

#include <fnmatch.h>

#include <algorithm>

namespace ty {
namespace common_metrics {

MetricInfo validation_loss() {
  return {.key = "validation_loss", .label = TY_TEXT("Validation loss"), .goal = MetricGoal::minimize, .priority = 10};
}
MetricInfo accuracy() {
  return {.key = "accuracy", .label = TY_TEXT("Accuracy"), .priority = 50, .format = MetricFormat::percentage};
}
MetricInfo micro_f1() { return {.key = "micro_f1", .label = TY_TEXT("Micro-F1"), .priority = 80}; }
MetricInfo rmse() { return {.key = "rmse", .label = TY_TEXT("RMSE"), .goal = MetricGoal::minimize, .priority = 20}; }
MetricInfo mae() { return {"mae", TY_TEXT("Mean absolute error"), MetricGoal::minimize}; }
MetricInfo r2() { return {"r2", TY_TEXT("R²")}; }
MetricInfo auc() { return {.key = "auc", .label = TY_TEXT("AUC"), .priority = 60}; }

MetricInfo on_validation(const MetricInfo& metric) {
  return {.key = validation_key(metric.key),
          .label = {TY_TEXT("{0} on validation"), metric.label},
          .goal = metric.goal,
          .format = metric.format};
}

}  // namespace common_metrics

MetricTable::MetricTable(std::vector<MetricInfo> declared) : declared_(std::move(declared)) {
  declared_.push_back({"loss", TY_TEXT("Loss"), MetricGoal::minimize});
}

MetricInfo MetricTable::find(const std::string& key) const {
  const MetricInfo* declared = declaration_of(key);
  MetricInfo info = declared != nullptr ? *declared : MetricInfo();
  info.key = key;
  if (info.label.empty()) info.label = Text::verbatim(key);
  return info;
}

std::string MetricTable::primary(const Metrics& metrics) const {
  MetricInfo best{.key = "loss"};
  for (const MetricInfo& info : declared_) {
    if (info.priority > best.priority && metrics.contains(info.key)) best = info;
  }
  return best.key;
}

std::string MetricTable::for_choosing(const Metrics& metrics) const {
  const std::string key = primary(metrics);
  return metrics.contains(validation_key(key)) ? validation_key(key) : key;
}

const MetricInfo* MetricTable::declaration_of(const std::string& key) const {
  const auto fits = [&](const MetricInfo& info) { return fnmatch(info.key.c_str(), key.c_str(), 0) == 0; };
  auto found = std::ranges::find(declared_, key, &MetricInfo::key);
  if (found == declared_.end()) found = std::ranges::find_if(declared_, fits);
  return found == declared_.end() ? nullptr : &*found;
}

}  // namespace ty
